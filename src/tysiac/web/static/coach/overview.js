// A game at a glance: winning chances, the costliest decisions, luck against play, and each deal.
import { barChart, lineChart } from "../art/chart.js";
import { icon } from "../art/icons.js";
import { choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { figure, signed, t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import {
  endingText,
  gradeName,
  gradeSign,
  isMarked,
  lossText,
  moveChips,
  percent,
  stageText,
} from "./labels.js";

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./types.js").DealReview} DealReview */
/** @typedef {{decision: import("./types.js").Decision, deal: number}} Found */

const COSTLIEST = 3;
/** @type {import("./types.js").Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

/**
 * @param {HTMLElement} root
 * @param {Source} source
 */
export function showOverview(root, source) {
  const { id, deals, in_play: inPlay } = source.outline;
  const frame = {
    title: t("review.title"),
    back: inPlay ? `/table/${id}` : "/history",
    wide: true,
  };
  if (deals.length === 0) {
    screen(root, frame, h("p", t("review.no_deals")));
    return;
  }
  const parts = {
    progress: h("div.overview-progress"),
    chart: h("section.overview-chances", chances(source, [])),
    costliest: h("ol.costliest"),
    split: h("div"),
    marks: deals.map(() => h("span.deal-marks")),
  };
  const record = { href: `/api/coach/games/${id}/record`, download: true, "data-action": "export" };
  screen(
    root,
    frame,
    h(
      "div.overview",
      standing(source),
      parts.progress,
      parts.chart,
      h("section.overview-costliest", h("h2", t("review.costliest")), parts.costliest),
      h("section.overview-split", h("h2", t("review.luck_and_play")), parts.split),
      h("section.overview-deals", h("h2", t("review.deals")), dealList(source, parts.marks)),
      h("div.actions", h("a.button", record, icon("download"), t("review.export"))),
    ),
  );
  gather(source, parts).catch((error) => {
    fill(parts.progress, h("p", { role: "alert" }, errorText(error)));
  });
}

/**
 * Draws the review as it grows, a deal at a time.
 * @param {Source} source
 * @param {Record<"progress" | "chart" | "costliest" | "split", HTMLElement> & {marks: HTMLElement[]}} parts
 */
async function gather(source, { progress, chart, costliest, split, marks }) {
  /** @type {DealReview[]} */
  const reviews = [];
  for (const [done, mark] of marks.entries()) {
    const text = t("review.progress", { number: done + 1, total: marks.length });
    fill(progress, h("label", text, h("progress", { max: marks.length, value: done })));
    const review = await source.review(done + 1);
    reviews.push(review);
    fill(mark, dealMarks(review));
    const worst = worstOf(reviews);
    if (worst.some(({ deal }) => deal === reviews.length)) {
      fill(costliest, costliestItems(source, worst));
      if (!chart.contains(document.activeElement)) fill(chart, chances(source, worst));
    }
    fill(split, luckAndPlay(reviews));
  }
  if (!costliest.hasChildNodes()) costliest.replaceWith(h("p.flawless", t("review.no_mistakes")));
  progress.remove();
  announce(t("review.done"));
}

/** @param {Source} source */
function standing(source) {
  const { names, outline, seat } = source;
  const totals = outline.scores.map((total, place) =>
    h(
      place === seat ? "li.mine" : "li",
      place === outline.winner &&
        h("span", { role: "img", "aria-label": t("review.winner") }, icon("crown")),
      h("span.standing-name", names[place]),
      h("b.numeric", figure(total)),
    ),
  );
  return h(
    "div.overview-head",
    h("ul.standing", totals),
    outline.imported &&
      choice({
        name: "seat",
        label: t("review.whose"),
        value: seat,
        options: names.map((label, value) => ({ label, value })),
        onChange: (value) => navigate(source.link({ seat: value }), { replace: true }),
      }),
  );
}

/**
 * The chart, with the costliest deals flagged, and a way into whichever deal is picked on it.
 * @param {Source} source
 * @param {Found[]} worst
 */
function chances(source, worst) {
  const { outline, names, seat } = source;
  const picked = h("a.button.picked-deal");
  /** @param {number} index */
  const pick = (index) => {
    const number = Math.max(1, index);
    const deal = outline.deals[number - 1];
    if (!deal) return;
    picked.href = source.link({ deal: number });
    fill(picked, `${t("review.deal", { number })} · ${endingText(deal, names)}`, icon("next"));
  };
  const selected = worst[0]?.deal ?? 1;
  pick(selected);
  const seats = names.map((_, step) => (seat + step) % names.length);
  const flagged = new Set(worst.map(({ deal }) => deal).filter((deal) => outline.chances[deal]));
  const chart = lineChart({
    title: t("review.chances"),
    axis: t("review.after_deal"),
    min: 0,
    max: 1,
    format: percent,
    series: seats.map((place) => ({
      name: names[place] ?? "",
      values: outline.chances.map((row) => row[place] ?? null),
    })),
    flags: [...flagged].map((index) => ({ index, label: "?" })),
    selected,
    onSelect: pick,
  });
  return [chart, picked];
}

/** @param {DealReview[]} reviews @returns {Found[]} */
function worstOf(reviews) {
  return reviews
    .flatMap(({ decisions }, index) => decisions.map((decision) => ({ decision, deal: index + 1 })))
    .filter(({ decision }) => isMarked(decision.verdict.grade))
    .sort((a, b) => b.decision.verdict.cost - a.decision.verdict.cost)
    .slice(0, COSTLIEST);
}

/**
 * @param {Source} source
 * @param {Found[]} worst
 */
function costliestItems(source, worst) {
  return worst.map(({ decision, deal }) => {
    const { verdict, ply } = decision;
    const see = { href: source.link({ deal, move: ply + 1 }), "data-action": "see" };
    const retry = {
      href: source.link({ deal, move: ply + 1, retry: 1 }),
      "data-action": "retry",
    };
    return h(
      `li.grade-${verdict.grade}`,
      h("p.soft", `${t("review.deal", { number: deal })} · ${stageText(decision)}`),
      h(
        "p.costliest-move",
        gradeSign(verdict.grade),
        moveChips(verdict.played.move),
        h("b", gradeName(verdict.grade)),
      ),
      h("p", lossText(verdict)),
      h(
        "div.costliest-actions",
        h("a.button", retry, icon("refresh"), t("review.retry")),
        h("a.button", see, icon("eye"), t("review.see")),
      ),
    );
  });
}

/** @param {DealReview[]} reviews */
function luckAndPlay(reviews) {
  const grades = reviews.flatMap(({ decisions }) => decisions.map(({ verdict }) => verdict.grade));
  /** @param {keyof import("./types.js").Split} part */
  const total = (part) =>
    Math.round(reviews.reduce((sum, { split }) => sum + (split?.[part] ?? 0), 0));
  const [result, cards, play] = [total("result"), total("cards"), total("play")];
  // Worked out here, so that the rounded parts still add up.
  const parts = { cards, play, rest: result - cards - play, result };
  return [
    barChart({
      title: t("review.against_others"),
      format: (value) => signed(value || 0),
      bars: Object.entries(parts).map(([part, value]) => ({
        label: t(`review.split.${part}`),
        value,
      })),
    }),
    h(
      "ul.grade-counts",
      GRADES.map((grade) =>
        h(
          "li",
          gradeSign(grade),
          gradeName(grade),
          h("b.numeric", grades.filter((given) => given === grade).length),
        ),
      ),
    ),
  ];
}

/**
 * @param {Source} source
 * @param {HTMLElement[]} marks
 */
function dealList(source, marks) {
  const rows = source.outline.deals.map((deal, index) =>
    h(
      "li",
      h(
        "a",
        { href: source.link({ deal: index + 1 }), "data-deal": index + 1 },
        h("b.deal-number", index + 1),
        h("span.deal-ending", endingText(deal, source.names)),
        marks[index],
        h("b.deal-change.numeric", signed(deal.changes[source.seat] ?? 0)),
      ),
    ),
  );
  return h("ol.deal-list", rows);
}

/** @param {DealReview} review */
function dealMarks({ decisions }) {
  return decisions
    .map(({ verdict }) => verdict.grade)
    .filter(isMarked)
    .map((grade) => h("span", { role: "img", "aria-label": gradeName(grade) }, gradeSign(grade)));
}
