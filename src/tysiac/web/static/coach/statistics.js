// A player's figures over all their games. The server says when there are too few to mean much.
import { barChart, lineChart } from "../art/chart.js";
import { api } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { language, t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { percent } from "./labels.js";
import { patiently } from "./source.js";

/** @typedef {{decisions: number, loss: number | null, margin: number | null}} Mean */
/** @typedef {{dealt: number, expected: number, verdict: string}} Luck */
/**
 * @typedef {object} Figures
 * @property {{level: string, games: number, won: number, par: number}[]} wins
 * @property {{deals: number, hands: number, contracts: number, made: number}} facts
 * @property {Record<string, Luck>} luck
 * @property {Mean} overall
 * @property {Record<string, Mean>} stages
 * @property {[number, Mean][]} periods
 * @property {string} trend
 * @property {[id: string, deal: number][]} ungraded
 */

/** @param {number} value */
function decimal(value) {
  return value.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** @param {AbortSignal} signal */
export async function statisticsTab(signal) {
  const element = h("div.statistics");
  async function load() {
    /** @type {Figures} */
    const figures = await api("/api/coach/statistics", { signal });
    if (figures.facts.deals === 0) {
      fill(element, h("p.history-empty", t("history.no_statistics")));
      return;
    }
    const grading = gradeTheRest(figures.ungraded, load, signal);
    fill(element, tiles(figures), quality(figures, grading), wins(figures), luck(figures));
    element.append(h("p.soft", t("history.left_out")));
  }
  await load();
  return element;
}

/** @param {Figures} figures */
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

/**
 * @param {Figures} figures
 * @param {HTMLElement | null} grading
 */
function quality({ overall, stages, periods, trend }, grading) {
  const day = (/** @type {number} */ when) =>
    new Date(when * 1000).toLocaleDateString(language(), { day: "numeric", month: "short" });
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
    grading,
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
 * @param {Figures["ungraded"]} deals
 * @param {() => Promise<void>} reload
 * @param {AbortSignal} signal
 */
function gradeTheRest(deals, reload, signal) {
  if (deals.length === 0) return null;
  const element = h("div.ungraded");
  async function grade() {
    for (const [done, [id, deal]] of deals.entries()) {
      const text = t("review.progress", { number: done + 1, total: deals.length });
      fill(element, h("label", text, h("progress", { max: deals.length, value: done })));
      await patiently(`/api/coach/games/${id}/deals/${deal}/review`, signal);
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

/** @param {Figures} figures */
function wins({ wins: levels }) {
  if (levels.length === 0) return null;
  const bars = levels.map(({ level, games, won, par }) => ({
    label: level === "friends" ? t("history.with_friends") : t(`level.name.${level}`),
    note: t("history.share", { part: won, whole: games }),
    value: won / games,
    expected: par,
  }));
  const chart = { title: t("history.by_level"), expectedName: t("history.par"), max: 1, bars };
  return h("section", h("h2", t("history.tile.won")), barChart({ ...chart, format: percent }));
}

/** @param {Figures} figures */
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
