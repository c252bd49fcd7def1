// The end of a game or a five: the rating's change, the lesson that cost most, and what to do next.
import { themeLink } from "../coach/labels.js";
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { complain, errorText } from "../core/errors.js";
import { onLanguage, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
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
    show(() => outcome(ended, answer, signal));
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

/** @type {(ended: Ended, answer: RatingChange, signal: AbortSignal) => import("../core/dom.js").Child} */
function outcome(ended, answer, signal) {
  const { rating, change, counted, helped, lesson } = answer;
  const leftOut = rating.value !== null && helped > 0;
  return [
    ratingFigure(rating, change),
    leftOut && h("p.soft", t("rating.counted", { part: counted, whole: counted + helped })),
    lesson &&
      h(
        "p.rating-lesson",
        `${t("rating.lesson")} `,
        themeLink(lesson.theme),
        " ",
        h("span.rating-move", "(", moveLink(ended, lesson, signal), ")"),
      ),
    nextLink(ended, answer),
  ];
}

/** @type {(ended: Ended, lesson: Lesson, signal: AbortSignal) => HTMLElement} */
function moveLink({ game, five = "" }, { deal, ply }, signal) {
  const words = t("rating.deal", { number: deal });
  const move = String(ply + 1);
  if (game) {
    const href = `/review/${game}?from=summary&deal=${deal}&move=${move}`;
    return h("a", { href, "data-action": "lesson-move" }, words);
  }
  // Each deal of a five has a table of its own, which may have to be made again.
  async function open() {
    const sheet = await call("GetFive", { five }, signal);
    const { id } = await call("PlayFive", { five, deal, today: "" }, signal);
    navigate(`/review/${id}?${new URLSearchParams({ deal: "1", move, from: fiveAddress(sheet) })}`);
  }
  const onclick = () => open().catch((error) => signal.aborted || complain(error));
  return h("button", { type: "button", "data-action": "lesson-move", onclick }, words);
}

/** @type {(ended: Ended, answer: RatingChange) => HTMLElement | null} */
function nextLink({ five }, { lesson, practise, rating: { suggested } }) {
  /** @type {(href: string, words: string) => HTMLElement} */
  const link = (href, words) => h("a.button", { href, "data-action": "up-next" }, words);
  if (lesson && practise)
    return link(`/puzzles/next?theme=${lesson.theme}`, t("rating.next.puzzles"));
  // A rung's own screen leads on to the ladder and the course.
  if (five?.startsWith("rung-")) return null;
  return link(`/ladder/${suggested}`, t("rating.next.rung", { name: opponentName(suggested) }));
}
