// What the coach says of one decision, and apart from it, what open cards would have allowed.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { betterView, figuresFold, reasonsView } from "./advice.js";
import { gradeName, gradeSign, isMarked, lossText, moveChips } from "./labels.js";

/**
 * @param {import("../protocol.js").Verdict} verdict
 * @param {import("./advice.js").Reading} reading
 * @param {object} extras
 * @param {boolean} extras.leading whether a card would open a trick
 * @param {import("../core/dom.js").Child} [extras.mover] whose move it was, if not the reader's
 * @param {import("../core/dom.js").Child} [extras.preface] to read before the reasons
 * @param {import("../core/dom.js").Child} [extras.actions] buttons to stand under them
 */
export function verdictView(verdict, reading, { leading, mover, preface, actions }) {
  const { grade, played, better, worse, why } = verdict;
  const outcome = isMarked(grade) ? lossText(verdict) : t(`review.fine.${grade}`);
  return h(
    "div.explained",
    h(
      `header.verdict-head.grade-${grade}`,
      gradeSign(grade),
      mover ?? h("h2", gradeName(grade)),
      mover ? h("p", h("b", gradeName(grade)), ". ", isMarked(grade) && outcome) : h("p", outcome),
    ),
    preface,
    betterView(verdict, leading),
    why ? reasonsView(why, reading, actions) : h("div.advice-actions", actions),
    figuresFold(why, reading, [...better, played, ...worse], verdict),
  );
}

/**
 * @param {import("../protocol.js").Hindsight} hindsight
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
