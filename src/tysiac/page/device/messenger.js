// A link that is opened in a messenger stays in that app's own browser. Its storage is apart from
// the player's browser, and it has no home screen, so a newcomer is offered the way out first.
import { call } from "../core/api.js";
import { IN_AN_APP, ON_IOS } from "../core/browser.js";
import { h } from "../core/dom.js";
import { linkField } from "../core/link-field.js";
import { openSheet } from "../core/sheet.js";
import { isServerScreen } from "./server-screen.js";
import { whenWords } from "./words.js";

/** Not every app follows these, so the sheet has two other ways. */
function outsideAddress() {
  const { href, protocol, host, pathname, search } = location;
  if (ON_IOS) return `x-safari-${href}`;
  return `intent://${host}${pathname}${search}#Intent;scheme=${protocol.slice(0, -1)};end`;
}

async function offer() {
  const t = await whenWords();
  const way = { href: outsideAddress(), "data-action": "open-outside" };
  openSheet({
    name: "messenger",
    title: t("device.messenger.title"),
    body: h(
      "div.messenger",
      h("p", t("device.messenger.why")),
      h("a.button.primary", way, t("device.messenger.open")),
      h("p.soft", t("device.messenger.by_hand")),
      linkField(location.href),
    ),
    actions: [{ label: t("device.messenger.stay"), name: "stay" }],
  });
}

/**
 * Whoever has games already is left in peace, whether here or on the server, and so is a guest.
 * @param {import("./engine.js").Engine} engine
 */
export async function offerBrowser(engine) {
  if (!IN_AN_APP || !(await engine.isNewcomer)) return;
  if ((await call("GetSettings", {})) === null && !isServerScreen()) await offer();
}
