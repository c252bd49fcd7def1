// A player's own corner: past games, statistics, importing a record, and the private link.
import { call, updates } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h, loadStyle } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { HAS_SERVER, ON_DEVICE, pathOf } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { navigate } from "../../core/router.js";
import { screen } from "../../core/screen.js";
import { fetchSettings } from "../../core/settings/sync.js";
import { allUnfinished, unfinishedStyle } from "../../home/unfinished.js";
import { gamesTab } from "./games.js";
import { importTab } from "./import.js";
import { statisticsTab } from "./statistics.js";

const TABS = { games: gamesTab, statistics: statisticsTab, import: importTab };

/**
 * @param {HTMLElement} root
 * @param {import("../../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  await loadStyle(new URL("./history.css", import.meta.url));
  if (params.token && !HAS_SERVER)
    return (await lazy(import("../../friends/closed.js"))).showNoServer(root);
  if (params.token) {
    screen(root, { title: t("history.title") }, adoption(params.token));
    return;
  }
  const [current, tab] = Object.entries(TABS).find(([name]) => name === query.get("tab")) ?? [
    "games",
    gamesTab,
  ];
  const links = Object.keys(TABS).map((name) =>
    h(
      "a",
      { href: `/history?tab=${name}`, "aria-current": name === current && "page" },
      t(`history.tab.${name}`),
    ),
  );
  const tabs = h("nav.history-tabs", { "aria-label": t("history.title") }, links);
  const paper = screen(root, { title: t("history.title") }, tabs);
  paper.append(...(await Promise.all([current === "games" ? waiting(signal) : "", tab(signal)])));
  if (location.hash === "#copy") paper.querySelector("#copy")?.scrollIntoView();
}

/** The first screen offers only the latest unfinished game. @param {AbortSignal} signal */
async function waiting(signal) {
  const place = h("div");

  async function draw() {
    const [{ unfinished }] = await Promise.all([call("GetHome", {}, signal), unfinishedStyle()]);
    return fill(place, unfinished.length > 1 && allUnfinished(unfinished));
  }

  updates.listen(() => draw().catch(() => undefined), signal);
  return draw();
}

/** It outlasts the screen, which is drawn afresh if the games bring another language. */
const joining = fill(h("div", { role: "status" }));
let busy = false;

/** @param {string} token */
async function adopt(token) {
  if (busy) return;
  busy = true;
  try {
    if (ON_DEVICE) {
      const { bringHistory } = await lazy(import("../../device/server/section.js"));
      await bringHistory(token, joining);
    } else await call("TakeHistory", { token });
    await fetchSettings();
    if (pathOf(location)?.startsWith(`/history/${token}`)) navigate("/history", { replace: true });
  } catch (error) {
    complain(error);
  }
  busy = false;
  fill(joining);
}

/** Asks first: a link from someone else would hand them this browser's games. @param {string} token */
function adoption(token) {
  const press = button(t("history.adopt"), () => adopt(token), { primary: true, name: "adopt" });
  return [h("p", t("history.adopt_help")), h("div.actions", press), joining];
}
