// Why one move is better than another: the body of a hint, and the parts that a verdict shares.

import { barChart } from "../art/charts/charts.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { figure, t } from "../core/i18n.js";
import { lazy, needStyle } from "../core/lazy.js";
import { figuresView } from "./figures.js";
import { advisedMove, gradeSign, isMarked, themeLink, withPercent } from "./labels.js";
import { phraseView } from "./phrase.js";

needStyle(new URL("./advice.css", import.meta.url));

/** @typedef {import("../protocol.js").Explanation} Explanation */
/** @typedef {import("../protocol.js").Verdict} Verdict */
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
    first && bestView(first.move, leading),
    reasonsView(why, reading),
    figuresFold(why, reading, suggestions),
  );
}

/**
 * The move to make, as a heading for its reasons.
 * @param {string} move
 * @param {boolean} leading whether a card would open a trick
 * @param {string} [label] to go before it
 */
export function bestView(move, leading, label) {
  const words = h("span", label && `${label} `, advisedMove(move, leading));
  return h("p.advice-best", { "data-move": move, ".labelled": label }, gradeSign("best"), words);
}

/**
 * The move that a verdict's sentences speak for, unless it is the one that was played.
 * @param {Verdict} verdict
 * @param {boolean} leading
 */
export function betterView({ grade, better: [first] }, leading) {
  if (!first || grade === "best") return null;
  // A good move is not clearly worse.
  const label = isMarked(grade) ? t("review.better", { move: "" }) : t("puzzles.also");
  return bestView(first.move, leading, label.trim());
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
function showMe({ moves: [better, other], sentences }, { names, example }) {
  if (!example || !better || !other) return null;
  const open = () =>
    lazy(import("./example/example.js"))
      .then(({ openExample }) => openExample(() => example(better, other), names, sentences))
      .catch(complain);
  return button(t("advice.show_me"), open, { icon: "eye", name: "show-me" });
}

/** The decision whose fold is open, so that a redraw keeps it so. @type {string | null} */
let unfolded = null;

/**
 * Every table and chart of an explanation, folded away. With none, there is no fold.
 * @param {Explanation | null} why
 * @param {Reading} reading
 * @param {import("../protocol.js").Suggestion[]} moves best first
 * @param {Verdict} [verdict] on the one that was played
 */
export function figuresFold(why, reading, moves, verdict) {
  const compared = moves.length > (verdict ? 1 : 0) && figuresView(moves, verdict);
  const parts = [...(why ? countView(why, reading) : []), compared].filter(Boolean);
  if (parts.length === 0) return null;
  // A move's unrounded figures tell one decision from another.
  const decision = JSON.stringify(verdict?.played ?? moves[0]);
  const remember = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
    unfolded = target.open ? decision : null;
  };
  return h(
    "details.advice-fold",
    { open: unfolded === decision, ontoggle: remember },
    h("summary", { "data-action": "figures" }, t("advice.more")),
    h("div.advice-folded", parts),
  );
}

/**
 * For a bid or a contract: the hand as players count it, and the chance of each contract.
 * @param {Explanation} why
 * @param {Reading} reading
 */
function countView({ count, chances }, { names }) {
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
