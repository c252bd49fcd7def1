// Why one move is better than another: the body of a hint, and the parts that a verdict shares.

import { barChart } from "../art/charts/charts.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { figure, t } from "../core/i18n.js";
import { lazy, needStyle } from "../core/lazy.js";
import { figuresView } from "./figures.js";
import { advisedMove, gradeSign, themeLink, withPercent } from "./labels.js";
import { phraseView } from "./phrase.js";

needStyle(new URL("./advice.css", import.meta.url));

/** @typedef {import("../protocol.js").Explanation} Explanation */
/**
 * @typedef {object} Reading what the coach's words need from the screen that shows them
 * @property {string[]} names in the third person
 * @property {(better: string, other: string) => Promise<import("../protocol.js").Example>} [example]
 */

/**
 * @param {import("../protocol.js").Hint} hint
 * @param {Reading} reading
 */
export function adviceView({ suggestions, why, leading }, reading) {
  const [first] = suggestions;
  return h(
    "div.explained",
    first && h("p.advice-best", gradeSign("best"), h("span", advisedMove(first.move, leading))),
    reasonsView(why, reading),
    countView(why, reading),
    figuresView(suggestions),
  );
}

/**
 * What changes and when, the way to an example, and the theme.
 * @param {Explanation} why
 * @param {Reading} reading
 * @param {import("../core/dom.js").Child} [actions] to stand beside Show me
 */
export function reasonsView(why, reading, actions) {
  return [
    h(
      "div.why",
      why.sentences.map((sentence) => h("p", phraseView(sentence, reading.names))),
    ),
    h("div.advice-actions", showMe(why, reading), actions),
    why.theme && h("p.advice-theme", t("advice.theme"), " ", themeLink(why.theme)),
  ];
}

/** @type {(why: Explanation, reading: Reading) => HTMLElement | null} */
function showMe({ moves: [better, other] }, { names, example }) {
  if (!example || !better || !other) return null;
  const open = () =>
    lazy(import("./example/example.js"))
      .then(({ openExample }) => openExample(() => example(better, other), names))
      .catch(complain);
  return button(t("advice.show_me"), open, { icon: "eye", name: "show-me" });
}

/**
 * For a bid or a contract: the hand as players count it, and the chance of each contract.
 * @param {Explanation} why
 * @param {Reading} reading
 */
export function countView({ count, chances }, { names }) {
  const lines = count.map(({ label, points }) =>
    h("tr", h("th", { scope: "row" }, phraseView(label, names)), h("td", figure(points))),
  );
  const bars = chances.map(({ contract, chance }) => ({ label: String(contract), value: chance }));
  const format = (/** @type {number} */ value) =>
    withPercent(chances.find(({ chance }) => chance === value)?.chance_shown ?? "");
  return [
    lines.length > 0 && h("table.advice-count", h("caption", t("advice.count")), h("tbody", lines)),
    bars.length > 0 && barChart({ title: t("advice.chances"), bars, max: 1, format }),
  ];
}
