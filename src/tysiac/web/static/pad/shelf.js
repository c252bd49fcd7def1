// The player's saved pads, and the way to a new one.
import { divider } from "../art/ornament.js";
import { api, requestKey } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { chosenRules } from "../core/house-rules.js";
import { figure, language, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { openSetup } from "./setup.js";

/** @typedef {{id: string, names: string[], totals: number[], updated: number}} Listed */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showShelf(root, signal) {
  /** @type {[Listed[], import("../core/types.js").Rules]} */
  const [pads, rules] = await Promise.all([api("/api/pads", { signal }), chosenRules()]);

  function begin() {
    const key = requestKey();
    return openSetup({ names: [], rules, dealer: 0, rows: [] }, async (pad) => {
      const { id } = await api("/api/pads", { body: { key, pad } });
      navigate(`/pad/${id}`);
    });
  }

  screen(
    root,
    { title: t("pad.title") },
    h(
      "div.pad-opening",
      h("p", t("pad.about")),
      button(t("pad.new"), begin, { primary: true, icon: "plus", name: "new-pad" }),
      divider(),
    ),
    pads.length > 0 && [h("h2", t("pad.saved")), h("ul.pad-shelf", pads.map(listed))],
  );
}

/** @param {Listed} pad */
function listed({ id, names, totals, updated }) {
  const day = new Date(updated * 1000).toLocaleDateString(language(), { dateStyle: "long" });
  const scores = names.map((name, seat) =>
    h("span", name, " ", h("strong.numeric", figure(totals[seat] ?? 0))),
  );
  return h("li", h("a", { href: `/pad/${id}` }, h("span.pad-totals", scores), h("span.soft", day)));
}
