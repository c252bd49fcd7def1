// The rating in the statistics: the figure, the nearest opponent, and its course over time.
import { lineChart } from "../art/charts/charts.js";
import { day } from "../coach/history/figures.js";
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";
import { catchUp } from "./catch-up.js";
import { ratingFigure } from "./figure.js";

/** @typedef {import("../protocol.js").RatingHistory} RatingHistory */

/** The chart shows this much above and below the line, so that a small change looks small. */
const MARGIN = 100;

/**
 * It goes on by itself to have the deals graded that the rating lacks, until `caughtUp`.
 * @param {AbortSignal} signal
 */
export async function ratingSection(signal) {
  const element = h("section.rating");
  async function load(left = 0) {
    const history = await call("GetRatingHistory", {}, signal);
    fill(element, parts(history, left));
  }
  await load();
  return { element, caughtUp: catchUp((_, left) => load(left), signal) };
}

/** @type {(history: RatingHistory, left: number) => import("../core/dom.js").Child} */
function parts(history, left) {
  const { rating, opponents } = history;
  const { nearest, value, provisional, needs } = rating;
  return [
    ratingFigure(rating),
    value !== null && provisional && h("p", t("rating.settles", { count: needs })),
    left > 0 && h("p.soft", t("rating.catching_up", { count: left })),
    nearest &&
      h(
        "a.rating-nearest",
        { href: `/ladder/${nearest}`, "data-opponent": nearest },
        opponentPortrait(nearest),
        t("rating.nearest", { name: opponentName(nearest), rating: opponents[nearest] }),
      ),
    course(history),
    h("p.soft", t("rating.how")),
  ];
}

/** @param {RatingHistory} history */
function course({ points, opponents, rating: { nearest } }) {
  if (points.length < 2 || !nearest) return null;
  const values = points.map(([, value]) => value);
  const level = opponents[nearest] ?? 0;
  return lineChart({
    title: t("rating.over_time"),
    labels: points.map(([when]) => day(when)),
    series: [{ name: t("rating.title"), values }],
    min: Math.max(Math.min(level, ...values) - MARGIN, 0),
    max: Math.max(level, ...values) + MARGIN,
    format: String,
    marks: [{ value: level, label: opponentName(nearest) }],
  });
}
