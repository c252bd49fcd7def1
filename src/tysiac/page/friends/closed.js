// What a browser is shown at a table where it has no seat, or which it cannot reach.
import { divider } from "../art/ornament.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { refusalText } from "../core/errors.js";
import { HAS_SERVER, pathOf } from "../core/host.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { closeSheets } from "../core/sheet.js";
import { styled } from "./parts.js";

/** The ways back for a guest and for a host whose browser has forgotten them. */
export const lostSeat = (open = false) =>
  h(
    "details.friends-help.friends-lost",
    { open },
    h("summary", t("friends.lost.title")),
    h("p", t("friends.lost.guest")),
    h("p", t("friends.lost.host")),
  );

/** A link that only a server can follow, on a site that has none. @param {HTMLElement} root */
export const showNoServer = (root) => explain(root, t("device.link_needs_server"));

const again = () => navigate(pathOf(location) ?? "/", { replace: true });

/**
 * @param {HTMLElement} root
 * @param {import("../protocol.js").Why} why
 */
export function showClosed(root, why) {
  return explain(
    root,
    refusalText(why),
    why.reason === "no_table" && HAS_SERVER && lostSeat(true),
    why.reason === "offline" &&
      h("p.friends-status", button(t("app.try_again"), again, { name: "again" })),
  );
}

/** @type {(root: HTMLElement, text: string, ...help: import("../core/dom.js").Child[]) => Promise<void>} */
async function explain(root, text, ...help) {
  closeSheets();
  await styled();
  screen(
    root,
    { title: t("app.name") },
    h(
      "div.friends",
      divider(),
      h("p.friends-lead", { role: "status" }, text),
      ...help,
      h("a.button.primary.friends-go", { href: "/" }, t("app.home")),
    ),
  );
}
