// A game's three lessons: the themes that cost the most, each with its costliest decision.
import { icon } from "../../art/icons.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { gradedMove, isMarked, lossText, stageText, themeLink } from "../labels.js";
import { phraseView } from "../phrase.js";

/** @typedef {{decision: import("../../protocol.js").Decision, deal: number}} Case */
/** @typedef {{theme: string | null, worst: Case, cases: Case[], cost: number}} Lesson */

const LESSONS = 3;
const OTHER_CASES = 4;
/** The advice, and the figures behind it. */
const SENTENCES = 2;

/**
 * A decision with no theme has nothing in common with another, and is a lesson by itself.
 * @param {import("../../protocol.js").Grades[]} reviews of each deal, from the first
 * @returns {Lesson[]} the costliest first, as are each one's cases
 */
export function lessonsOf(reviews) {
  const marked = reviews
    .flatMap(({ decisions }, index) => decisions.map((decision) => ({ decision, deal: index + 1 })))
    .filter(({ decision }) => isMarked(decision.verdict.grade))
    .sort((a, b) => b.decision.verdict.cost - a.decision.verdict.cost);
  /** @type {Map<unknown, Lesson>} */
  const lessons = new Map();
  for (const found of marked) {
    const { why, cost } = found.decision.verdict;
    const theme = why?.theme ?? null;
    const lesson = lessons.get(theme ?? found) ?? { theme, worst: found, cases: [], cost: 0 };
    lesson.cases.push(found);
    lesson.cost += cost;
    lessons.set(theme ?? found, lesson);
  }
  return [...lessons.values()].sort((a, b) => b.cost - a.cost).slice(0, LESSONS);
}

/**
 * @param {import("./source.js").Source} source
 * @param {Lesson} lesson
 */
export function lessonView(source, { theme, worst, cases }) {
  /** @type {(found: Case, more?: {retry: 1}) => string} */
  const link = ({ deal, decision }, more) => source.link({ deal, move: decision.ply + 1, ...more });
  const { decision } = worst;
  const { verdict } = decision;
  const sentences = verdict.why?.sentences.slice(0, SENTENCES) ?? [];
  const dealName = (/** @type {Case} */ { deal }) => t("review.deal", { number: deal });
  const others = cases
    .slice(1, 1 + OTHER_CASES)
    .map((found) => h("a", { href: link(found) }, dealName(found)));
  const retry = { href: link(worst, { retry: 1 }), "data-action": "retry" };
  return h(
    `li.grade-${verdict.grade}`,
    { key: theme ?? link(worst) },
    h("h3", theme ? themeLink(theme) : t(`coach.stage.${decision.stage}`)),
    cases.length > 1 && h("p", t("review.lesson_cases", { count: cases.length })),
    h("p.soft.lesson-case", `${dealName(worst)} · ${stageText(decision)}`),
    h("p.lesson-move", gradedMove(verdict)),
    sentences.map((sentence) => h("p", phraseView(sentence, source.spokenNames))),
    h("p.soft", lossText(verdict)),
    others.length > 0 && h("p.lesson-others", t("review.lesson_others"), " ", others),
    h(
      "div.lesson-links",
      h("a.button", retry, icon("refresh"), t("review.retry")),
      h("a.button", { href: link(worst), "data-action": "see" }, icon("eye"), t("review.see")),
    ),
  );
}
