// The end of a game or a five: the rating's change, the lesson that cost most, and what to do next.
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { onLanguage, t } from "../core/i18n.js";
import { stepPath } from "../course/steps.js";
import { opponentName } from "../opponents/people.js";
import { fiveAddress } from "../practice/results.js";
import { grade } from "./catch-up.js";
import { ratingFigure } from "./figure.js";

/** @typedef {{game?: string, five?: string}} Ended */
/** @typedef {import("../protocol.js").RatingChange} RatingChange */
/** @typedef {import("../protocol.js").CostliestLesson} Lesson */

/**
 * It fills itself in, once the coach has graded every deal.
 * @param {Ended} ended
 * @param {AbortSignal} signal
 * @param {typeof call} [ask] a table's own
 */
export function ratingChange(ended, signal, ask = call) {
  const element = h("div.rating-change", { "aria-live": "polite" });
  /** @type {() => import("../core/dom.js").Child} */
  let parts = () => working(0, 0);
  const show = (draw = parts) => {
    parts = draw;
    fill(element, parts());
  };

  async function load() {
    let answer = await ask("GetRatingChange", ended, signal);
    const { ungraded } = answer;
    for (const [done, deal] of ungraded.entries()) {
      show(() => working(done, ungraded.length));
      await grade(deal, signal, ask);
    }
    if (ungraded.length > 0) answer = await ask("GetRatingChange", ended, signal);
    const { five } = ended;
    const from = five ? fiveAddress(await ask("GetFive", { five }, signal)) : "summary";
    show(() => outcome(ended, answer, from));
  }

  show();
  onLanguage(() => show(), signal);
  load().catch((error) => signal.aborted || show(() => h("p.soft", errorText(error))));
  return element;
}

/** @type {(done: number, total: number) => HTMLElement} */
function working(done, total) {
  const bar = total > 1 && h("progress", { max: total, value: done });
  return h("label.rating-working.soft", t("rating.working"), bar);
}

/** @type {(ended: Ended, answer: RatingChange, from: string) => import("../core/dom.js").Child} */
function outcome(ended, answer, from) {
  const { rating, change, counted, helped, lesson } = answer;
  const share = { part: counted, whole: counted + helped };
  const leftOut = t(counted > 0 ? "rating.counted" : "rating.none_counted", share);
  return [
    ratingFigure(rating, change),
    rating.value !== null && helped > 0 && h("p.soft", leftOut),
    lesson && lessonLinks(ended, lesson, from),
    nextLink(ended, answer),
  ];
}

/** @type {(ended: Ended, lesson: Lesson, from: string) => HTMLElement} */
function lessonLinks({ five }, { theme, deal, ply, table }, from) {
  const query = new URLSearchParams({ from, deal: String(five ? 1 : deal), move: String(ply + 1) });
  return h(
    "div.rating-lesson",
    h(
      "a",
      { href: `/themes/${theme}`, "data-action": "theme" },
      h("span.soft", t("rating.lesson")),
      " ",
      h("u", t(`theme.${theme}`)),
    ),
    h(
      "a",
      { href: `/review/${table}?${query}`, "data-action": "lesson-move" },
      h("span.soft", t("review.deal", { number: deal })),
      " ",
      h("u", t("review.see")),
    ),
  );
}

/** @type {(ended: Ended, answer: RatingChange) => HTMLElement | null} */
function nextLink({ five }, { lesson, practise, step, rating: { suggested } }) {
  /** @type {(href: string, words: string) => HTMLElement} */
  const link = (href, words) => h("a.button", { href, "data-action": "up-next" }, words);
  if (lesson && practise)
    return link(`/puzzles/next?theme=${lesson.theme}`, t("rating.next.puzzles"));
  // A rung's own screen leads on to the ladder and the course.
  if (five?.startsWith("rung-")) return null;
  if (step) return link(stepPath(step), t("rating.next.course"));
  return link(`/ladder/${suggested}`, t("rating.next.rung", { name: opponentName(suggested) }));
}
