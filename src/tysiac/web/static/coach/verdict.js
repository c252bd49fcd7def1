// What the coach says of one decision, and apart from it, what open cards would have allowed.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { adviceTable } from "./advice.js";
import { gradeName, gradeSign, isMarked, lossText, moveChips } from "./labels.js";

/**
 * @param {import("./types.js").Verdict} verdict
 * @param {string[]} names
 */
export function verdictView(verdict, names) {
  const { grade, played, better, worse } = verdict;
  const marked = isMarked(grade);
  /** @type {import("./advice.js").Row[]} */
  const rows = better.map((suggestion, place) => ({
    suggestion,
    sign: place === 0 ? gradeSign("best") : h("span.grade-sign"),
    silent: place > 0,
  }));
  // A reason speaks for a move, so a poor one is given none.
  rows.push({
    suggestion: played,
    sign: gradeSign(grade),
    tag: t("review.played"),
    silent: marked,
  });
  for (const suggestion of worse)
    rows.push({ suggestion, sign: h("span.grade-sign"), silent: true });
  return [
    h(
      `header.verdict-head.grade-${grade}`,
      gradeSign(grade),
      h("h2", gradeName(grade)),
      h("p", marked ? lossText(verdict) : t(`review.fine.${grade}`)),
    ),
    adviceTable(rows, names),
  ];
}

/**
 * @param {import("./types.js").Hindsight} hindsight
 * @param {number} perTrick
 * @param {number} lying how many cards the trick already held
 */
export function hindsightView({ line, best, played }, perTrick, lying) {
  /** @type {HTMLElement[]} */
  const tricks = [];
  for (const [index, [, move]] of line.entries()) {
    if (index === 0 || (index + lying) % perTrick === 0) tricks.push(h("li"));
    tricks.at(-1)?.append(moveChips(move));
  }
  return [
    h("p.soft", t("review.hindsight_help")),
    h(
      "p",
      t(best === played ? "review.hindsight_same" : "review.hindsight_differs", { best, played }),
    ),
    h("ol.hindsight-line", tricks),
  ];
}
