// A player's figures over all their games. The server says when there are too few to mean much.
import { barChart, lineChart } from "../../art/charts/charts.js";
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { language, t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { levelName, opponentName } from "../../opponents/people.js";
import { ratingSection } from "../../rating/section.js";
import { percent } from "../labels.js";
import { patiently, pause, untilReady } from "../review/source.js";
import { day, decimal } from "./figures.js";
import { costliestTheme } from "./progress.js";

/** @typedef {import("../../protocol.js").Statistics} Statistics */

const UNREAD_PAUSE_MS = 3000;

/** @param {AbortSignal} signal */
export async function statisticsTab(signal) {
  const element = h("div.statistics");
  const fetchFigures = () => call("GetStatistics", {}, signal);
  const load = async () => draw(await fetchFigures());
  const report = (/** @type {unknown} */ error) => signal.aborted || complain(error);
  let catchingUp = true;

  /** @param {Statistics} figures */
  function draw(figures) {
    const { facts, ungraded, undone, unread } = figures;
    const counting = unread > 0 && h("p.unread", t("history.unread", { count: unread }));
    const leftOut = undone > 0 && h("p.undone", t("history.undone", { count: undone }));
    if (facts.deals === 0) {
      fill(element, counting || leftOut || h("p.history-empty", t("history.no_statistics")));
    } else {
      // Each reload would restart the reviews' progress, so they are offered after the last.
      const grading = counting || catchingUp ? null : gradeTheRest(ungraded, load, signal);
      const coaching = [grading, costliestTheme(figures), quality(figures)];
      const parts = [tiles(figures), leftOut, ...coaching, wins(figures)];
      fill(element, counting, parts, luck(figures), h("p.soft", t("history.left_out")));
    }
    if (counting && !catchingUp) pause(UNREAD_PAUSE_MS).then(load).catch(report);
  }

  const [rating, first] = await Promise.all([ratingSection(signal), fetchFigures()]);
  draw(first);
  rating.caughtUp
    .then((graded) => {
      catchingUp = false;
      return graded ? load() : draw(first);
    })
    .catch(report);
  return h("div", rating.element, element);
}

/** @param {Statistics} figures */
function tiles({ wins: levels, facts, overall }) {
  const games = levels.reduce((sum, level) => sum + level.games, 0);
  const won = levels.reduce((sum, level) => sum + level.won, 0);
  const values = {
    won: t("history.share", { part: won, whole: games }),
    made: t("history.share", { part: facts.made, whole: facts.contracts }),
    loss: overall.loss === null ? "–" : decimal(overall.loss),
  };
  return h(
    "dl.tiles",
    Object.entries(values).map(([name, value]) =>
      h("div", { "data-tile": name }, h("dt", t(`history.tile.${name}`)), h("dd.numeric", value)),
    ),
  );
}

/** @param {Statistics} figures */
function quality({ overall, stages, periods, trend }) {
  const bars = Object.entries(stages).flatMap(([stage, { loss, margin, decisions }]) => {
    const note = t("history.decisions", { count: decisions });
    const label = t(`coach.stage.${stage}`);
    return loss === null ? [] : [{ label, note, value: loss, error: Math.min(loss, margin ?? 0) }];
  });
  const few = Object.keys(stages).filter((stage) => stages[stage]?.loss === null);
  const names = few.map((stage) => t(`coach.stage.${stage}`).toLocaleLowerCase(language()));
  const series = {
    name: t("history.tile.loss"),
    values: periods.map(([, mean]) => mean.loss),
    errors: periods.map(([, mean]) => mean.margin),
  };
  return h(
    "section",
    h("h2", t("history.quality")),
    h("p", { "data-trend": trend }, t(`history.trend.${trend}`, { count: overall.decisions })),
    periods.length > 1 &&
      lineChart({
        title: t("history.over_time"),
        labels: periods.map(([when]) => day(when)),
        format: decimal,
        series: [series],
      }),
    bars.length > 0 && barChart({ title: t("history.by_stage"), format: decimal, bars }),
    bars.length > 0 &&
      few.length > 0 &&
      h("p.soft", t("history.few_in", { stages: names.join(", ") })),
  );
}

/**
 * @param {Statistics["ungraded"]} deals
 * @param {() => Promise<void>} reload
 * @param {AbortSignal} signal
 */
function gradeTheRest(deals, reload, signal) {
  if (deals.length === 0) return null;
  const element = h("div.ungraded");
  async function grade() {
    await untilReady(signal, () => fill(element, h("p", t("coach.warming"))));
    for (const [done, [game, deal]] of deals.entries()) {
      const text = t("review.progress", { number: done + 1, total: deals.length });
      fill(element, h("label", text, h("progress", { max: deals.length, value: done })));
      await patiently(() => call("GetGrades", { game, deal }, signal));
    }
    await reload();
    announce(t("review.done"));
  }
  const start = () => grade().catch((error) => signal.aborted || complain(error));
  return fill(
    element,
    h("p", t("history.ungraded", { count: deals.length })),
    button(t("history.grade_them"), start, { primary: true, name: "grade" }),
  );
}

/** Earlier games were against a level, and had no opponents' names. @param {string} opponent */
function nameAndLevel(opponent) {
  return [opponentName(opponent), levelName(opponent)].filter(Boolean).join(" · ");
}

/** @param {Statistics} figures */
function wins({ wins: levels }) {
  if (levels.length === 0) return null;
  const bars = levels.map(({ against, games, won, par }) => ({
    label: against === "friends" ? t("history.with_friends") : nameAndLevel(against),
    note: t("history.share", { part: won, whole: games }),
    value: won / games,
    expected: par,
  }));
  const chart = { title: t("history.by_level"), expectedName: t("history.par"), max: 1, bars };
  return h("section", h("h2", t("history.tile.won")), barChart({ ...chart, format: percent }));
}

/** @param {Statistics} figures */
function luck({ luck: counts, facts }) {
  const bars = Object.entries(counts).map(([name, { dealt, expected, verdict }]) => ({
    label: t(`history.dealt.${name}`),
    note: t(`history.luck.${verdict}`, { expected: decimal(expected) }),
    value: dealt,
    expected,
  }));
  const title = t("history.in_hands", { count: facts.hands });
  const chart = barChart({ title, expectedName: t("history.chance"), format: decimal, bars });
  return h("section", h("h2", t("review.split.cards")), chart);
}
