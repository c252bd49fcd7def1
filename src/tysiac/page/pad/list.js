// The player's saved pads, and the way to a new one.
import { divider } from "../art/ornament.js";
import { call, updates } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { figure, language, t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { chosenRules } from "../house-rules/chosen.js";
import { emptyPad } from "./edits.js";
import { openNewPad } from "./forms/setup.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showList(root, signal) {
  const saved = h("div");
  /** @type {import("../protocol.js").ListedPad[]} */
  let pads = [];

  async function load() {
    pads = await call("ListPads", {}, signal);
    fill(saved, pads.length > 0 && [h("h2", t("pad.saved")), h("ul.pad-list", pads.map(listed))]);
  }

  await load();
  updates.listen(() => load().catch(() => undefined), signal);
  const begin = () => beginAfter(pads[0]).catch(complain);
  screen(
    root,
    { title: t("pad.title") },
    h(
      "div.pad-opening",
      h("p", t("pad.about")),
      button(t("pad.new"), begin, { primary: true, icon: "plus", name: "new-pad" }),
      divider(),
    ),
    saved,
  );
}

/** A new pad starts from the last one's rules. @param {{id: string}} [last] */
async function beginAfter(last) {
  const rules = last ? (await call("GetPad", { id: last.id })).pad.rules : await chosenRules();
  await openNewPad(emptyPad([], rules));
}

/** @param {import("../protocol.js").ListedPad} pad */
function listed({ id, names, totals, updated }) {
  const day = new Date(updated * 1000).toLocaleDateString(language(), { dateStyle: "long" });
  const scores = names.map((name, seat) =>
    h("span", name, " ", h("strong.numeric", figure(totals[seat] ?? 0))),
  );
  return h("li", h("a", { href: `/pad/${id}` }, h("span.pad-totals", scores), h("span.soft", day)));
}
