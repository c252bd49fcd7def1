// What the site says at a table, once each: the offer of the home screen, after the first deal that
// is finished where it can be made, and where games are kept.

import { icon } from "../art/icons.js";
import { IN_AN_APP, ON_IOS, ON_IOS_HOME_SCREEN } from "../core/browser.js";
import { h } from "../core/dom.js";
import { HAS_SERVER, worksOffline } from "../core/host.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { openSheet } from "../core/sheet.js";

const OFFERED = "tysiac.offered_home_screen";
const TOLD = "tysiac.warned_of_clearing";
/** Where the steps through "Share" can be followed. */
const HAS_STEPS = ON_IOS && !ON_IOS_HOME_SCREEN && !IN_AN_APP && isSecureContext;

/** The browser's own question, if it has one. @type {any} */
let question = null;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  question = event;
});
addEventListener("appinstalled", () => {
  question = null;
});

/** @param {import("../core/types.js").Table} table */
export async function attach(table) {
  const copy = HAS_SERVER && (await lazy(import("./server/notice.js")));
  let telling = false;
  table.onShow(({ game }) => {
    const over = game.phase === "over";
    // The offer says that the game needs no internet.
    if (over && worksOffline() && (question || HAS_STEPS) && isFirstTime(OFFERED)) offer();
    if (copy) telling = over && (telling || copy.takeNotice());
    else telling = game.winner !== null && (telling || isFirstTime(TOLD));
    table.setSummaryLine(telling ? t(copy ? "copy.notice" : "device.kept_here") : null);
  });
}

/** A browser that cannot remember a thing would say it every time. @param {string} key */
function isFirstTime(key) {
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "yes");
    return true;
  } catch {
    return false;
  }
}

function offer() {
  const src = new URL("../icons/icon.svg", import.meta.url).href;
  const why = h("p.install-why", h("img", { src, alt: "" }), t("device.install.why"));
  const steps = [
    h(
      "ol.install-steps",
      h("li", t("device.install.share"), icon("upload")),
      h("li", t("device.install.choose")),
    ),
    // Some apps show a link in a view that cannot be told from Safari.
    h("p.soft", t("device.install.not_there"), " ", t("device.install.apart")),
  ];
  const add = () => question?.prompt();
  openSheet({
    name: "install",
    title: t("device.install.title"),
    body: [why, !question && steps],
    actions: question
      ? [
          { label: t("device.install.no"), name: "no" },
          { label: t("device.install.add"), name: "install", primary: true, onPress: add },
        ]
      : [{ label: t("device.got_it"), name: "got-it", primary: true }],
  });
}
