// Moves side by side with their numbers and reasons: the body of a hint and of a verdict.
import { h, loadStyle } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { gradeSign, moveChips, percent, reasonsText } from "./labels.js";

await loadStyle(new URL("./advice.css", import.meta.url));

/** @typedef {import("./types.js").Suggestion} Suggestion */
/** @typedef {{suggestion: Suggestion, sign?: Node, tag?: string, silent?: boolean}} Row */

/** @typedef {{head: string, cell: (suggestion: Suggestion) => string}} Column */

/** The others' score is shown where the moves differ in it by this much. */
const OTHERS_GAP = 5;
const NONE = "–";

/** Only the figures that tell these moves apart, since a phone has room for few. @param {Suggestion[]} all */
function columnsFor(all) {
  const whole = (/** @type {number} */ points) => signed(Math.round(points) || 0);
  const aims = new Set(all.flatMap(({ aim }) => aim ?? []));
  /** @type {Column[]} */
  const columns = [...aims].map((column) => ({
    head: t(`coach.aim.${column}`),
    cell: ({ aim, chance }) => (aim === column && chance !== null ? percent(chance) : NONE),
  }));
  columns.push({ head: t("coach.points"), cell: ({ points }) => whole(points) });
  const theirs = all.map(({ others }) => others);
  const [best = 0, ...rest] = all.map(({ points, others }) => points - others);
  if (rest.some((lead) => lead > best + OTHERS_GAP)) {
    columns.push({ head: t("coach.win"), cell: ({ win }) => percent(win) });
  } else if (Math.max(...theirs) - Math.min(...theirs) >= OTHERS_GAP) {
    columns.push({ head: t("coach.others"), cell: ({ others }) => whole(others) });
  }
  return columns;
}

/**
 * Gives each move's reasons in words, less those that an earlier move has had.
 * @param {string[]} names
 * @returns {(suggestion: Suggestion) => string}
 */
function explainer(names) {
  const said = new Set();
  /** @param {import("./types.js").Reason} reason */
  const isNew = (reason) => !said.has(JSON.stringify(reason)) && said.add(JSON.stringify(reason));
  return ({ reasons }) => reasonsText(reasons.filter(isNew), names);
}

/**
 * A hint. It wraps rather than keeping columns, since the table's note may be very narrow.
 * @param {Suggestion[]} suggestions best first
 * @param {string[]} names
 */
export function adviceList(suggestions, names) {
  const [columns, explain] = [columnsFor(suggestions), explainer(names)];
  const items = suggestions.map((suggestion, place) => {
    const figures = columns
      .filter(({ cell }) => cell(suggestion) !== NONE)
      .map(({ head, cell }) =>
        h("span", h("small.soft", head), " ", h("b", cell(suggestion)), " "),
      );
    const why = explain(suggestion);
    return h(
      "li",
      { "data-move": suggestion.move },
      h("span.advice-move", place === 0 && gradeSign("best"), moveChips(suggestion.move), " "),
      h("span.hint-figures.numeric", figures),
      why && h("p", why),
    );
  });
  return h("ol.hints", items);
}

/**
 * @param {Row[]} rows best first; a `silent` one gives its numbers alone
 * @param {string[]} names
 */
export function adviceTable(rows, names) {
  const [columns, explain] = [columnsFor(rows.map((row) => row.suggestion)), explainer(names)];
  const heads = [t("coach.move"), ...columns.map(({ head }) => head)];
  return h(
    "table.advice",
    h("thead", h("tr", ...heads.map((head) => h("th", { scope: "col" }, head)))),
    rows.map(({ suggestion, sign, tag, silent }) => {
      const why = silent ? "" : explain(suggestion);
      const move = [sign, moveChips(suggestion.move), tag && h("small.soft", tag)];
      return h(
        "tbody",
        { "data-move": suggestion.move },
        h(
          "tr",
          h("th", { scope: "row" }, h("span.advice-move", move)),
          columns.map(({ cell }) => h("td", cell(suggestion))),
        ),
        why && h("tr", h("td.advice-why", { colspan: heads.length }, why)),
      );
    }),
  );
}
