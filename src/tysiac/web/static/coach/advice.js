// Moves side by side with their numbers and reasons: the body of a hint and of a verdict.
import { h, loadStyle } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { moveChips, percent, reasonsText } from "./labels.js";

await loadStyle(new URL("./advice.css", import.meta.url));

/** @typedef {import("./types.js").Suggestion} Suggestion */
/** @typedef {{suggestion: Suggestion, sign?: Node, tag?: string, silent?: boolean}} Row */

/** @typedef {{head: string, cell: (suggestion: Suggestion) => string}} Column */

/** The others' score is shown where the moves differ in it by this much. */
const OTHERS_GAP = 5;

/** Only the figures that tell these moves apart, since a phone has room for few. @param {Suggestion[]} all */
function columnsFor(all) {
  const whole = (/** @type {number} */ points) => signed(Math.round(points) || 0);
  const aims = new Set(all.flatMap(({ aim }) => aim ?? []));
  /** @type {Column[]} */
  const columns = [...aims].map((column) => ({
    head: t(`coach.aim.${column}`),
    cell: ({ aim, chance }) => (aim === column && chance !== null ? percent(chance) : "–"),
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
 * @param {Row[]} rows best first; a `silent` one gives its numbers alone
 * @param {string[]} names
 */
export function adviceTable(rows, names) {
  const columns = columnsFor(rows.map((row) => row.suggestion));
  const said = new Set();
  /** @param {import("./types.js").Reason} reason */
  const isNew = (reason) => !said.has(JSON.stringify(reason)) && said.add(JSON.stringify(reason));
  const heads = [t("coach.move"), ...columns.map(({ head }) => head)];
  return h(
    "table.advice",
    h("thead", h("tr", ...heads.map((head) => h("th", { scope: "col" }, head)))),
    rows.map(({ suggestion, sign, tag, silent }) => {
      const why = silent ? "" : reasonsText(suggestion.reasons.filter(isNew), names);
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
