// A game's two charts: the chance of winning, and luck against play.
import { barChart, lineChart } from "../../art/charts/charts.js";
import { icon } from "../../art/icons.js";
import { fill, h } from "../../core/dom.js";
import { addressOf } from "../../core/host.js";
import { signed, t } from "../../core/i18n.js";
import { clockwise, seatNames } from "../../core/words.js";
import { endingText, gradeName, gradeSign, percent } from "../labels.js";

/** @type {import("../../protocol.js").Verdict["grade"][]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

/**
 * How a deal ended, under the names of those who played it.
 * @param {import("./source.js").Source} source
 * @param {import("../../protocol.js").Outline} outline
 * @param {number} index
 */
export function dealEnding(source, { deals, names_by_deal }, index) {
  const names = names_by_deal[index];
  return endingText(
    deals[index],
    names ? seatNames(names, undefined, source.opponents) : source.names,
  );
}

/**
 * The chart, with the lessons' deals flagged, and a way into whichever deal is picked on it.
 * @param {import("./source.js").Source} source
 * @param {import("../../protocol.js").Outline} outline
 * @param {number[]} costly the deals to flag
 */
export function chances(source, outline, costly) {
  const { names, seat } = source;
  const picked = h("a.button.picked-deal");
  /** @param {number} index */
  const pick = (index) => {
    const number = Math.max(1, index);
    if (number > outline.deals.length) return;
    picked.href = addressOf(source.link({ deal: number }));
    const ending = dealEnding(source, outline, number - 1);
    fill(picked, `${t("review.deal", { number })} · ${ending}`, icon("next"));
  };
  const selected = costly[0] ?? 1;
  pick(selected);
  const seats = clockwise(seat, names.length);
  const flagged = new Set(costly.filter((deal) => outline.chances[deal]));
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

/** @param {import("../../protocol.js").Grades[]} reviews */
export function luckAndPlay(reviews) {
  const grades = reviews.flatMap(({ decisions }) => decisions.map(({ verdict }) => verdict.grade));
  /** @param {keyof import("../../protocol.js").Split} part */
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
