// A game at a glance: its lessons, winning chances, luck against play, and each deal.
import { icon } from "../../art/icons.js";
import { choice } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { figure, signed, t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { navigate } from "../../core/router.js";
import { screen } from "../../core/screen.js";
import { exportButton } from "../export.js";
import { gradeName, gradeSign, isMarked } from "../labels.js";
import { chances, dealEnding, luckAndPlay } from "./charts.js";
import { lessonsOf, lessonView } from "./lessons.js";

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("../../protocol.js").Outline} Outline */
/** @typedef {import("../../protocol.js").Grades} DealReview */

/**
 * @param {HTMLElement} root
 * @param {Source} source
 * @param {Outline} outline
 */
export function showOverview(root, source, outline) {
  const { id, deals } = outline;
  const frame = { title: t("review.title"), back: source.back("game"), wide: true };
  if (deals.length === 0) {
    screen(root, frame, h("p", t("review.no_deals")));
    return;
  }
  const parts = {
    progress: h("div.overview-progress"),
    chart: h("section.overview-chances", chances(source, outline, [])),
    lessons: h("ol.lessons"),
    split: h("div"),
    marks: deals.map(() => h("span.deal-marks")),
  };
  screen(
    root,
    frame,
    h(
      "div.overview",
      standing(source, outline),
      parts.progress,
      h("section.overview-lessons", h("h2", t("why.lessons")), parts.lessons),
      parts.chart,
      h("section.overview-split", h("h2", t("review.luck_and_play")), parts.split),
      h(
        "section.overview-deals",
        h("h2", t("review.deals")),
        dealList(source, outline, parts.marks),
      ),
      h("div.actions", exportButton(id)),
    ),
  );
  gather(source, outline, parts).catch((error) => {
    fill(parts.progress, h("p", { role: "alert" }, errorText(error)));
  });
}

/**
 * Draws the review as it grows, a deal at a time.
 * @param {Source} source
 * @param {Outline} outline
 * @param {Record<"progress" | "chart" | "lessons" | "split", HTMLElement> & {marks: HTMLElement[]}} parts
 */
async function gather(source, outline, { progress, chart, lessons, split, marks }) {
  /** @type {DealReview[]} */
  const reviews = [];
  for (const [done, mark] of marks.entries()) {
    const text = t("review.progress", { number: done + 1, total: marks.length });
    fill(progress, h("label", text, h("progress", { max: marks.length, value: done })));
    const review = await source.review(done + 1);
    reviews.push(review);
    fill(mark, dealMarks(review));
    if (review.left_out) {
      const why = h("small.soft.left-out", t(`review.left_out.${review.left_out}`));
      mark.previousElementSibling?.append(why);
    }
    const found = lessonsOf(reviews);
    if (found.some(({ cases }) => cases.some(({ deal }) => deal === reviews.length))) {
      fill(
        lessons,
        found.map((lesson) => lessonView(source, lesson)),
      );
      const costly = found.map(({ worst }) => worst.deal);
      if (!chart.contains(document.activeElement)) fill(chart, chances(source, outline, costly));
    }
    fill(split, luckAndPlay(reviews));
  }
  if (!lessons.hasChildNodes()) lessons.replaceWith(h("p.flawless", t("review.no_mistakes")));
  progress.remove();
  announce(t("review.done"));
}

/**
 * @param {Source} source
 * @param {Outline} outline
 */
function standing(source, outline) {
  const { names, seat, seats } = source;
  const totals = outline.scores.map((total, place) =>
    h(
      place === seat ? "li.mine" : "li",
      place === outline.winner &&
        h("span", { role: "img", "aria-label": t("review.winner") }, icon("crown")),
      h("span.one-line", names[place]),
      h("b.numeric", figure(total)),
    ),
  );
  return h(
    "div.overview-head",
    h("ul.standing", totals),
    seats.length > 1 &&
      choice({
        name: "seat",
        label: t("review.whose"),
        value: seat,
        options: seats.map((value) => ({ label: names[value] ?? "", value })),
        onChange: (value) => navigate(source.link({ seat: value }), { replace: true }),
      }),
  );
}

/**
 * @param {Source} source
 * @param {Outline} outline
 * @param {HTMLElement[]} marks
 */
function dealList(source, outline, marks) {
  const rows = outline.deals.map((deal, index) =>
    h(
      "li",
      h(
        "a",
        { href: source.link({ deal: index + 1 }), "data-deal": index + 1 },
        h("b.deal-number", index + 1),
        h("span.deal-ending", dealEnding(source, outline, index)),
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
