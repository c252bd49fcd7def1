// Moves side by side with their numbers and reasons: the body of a hint and of a verdict.
import { h, loadStyle } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { moveChips, percent, reasonsText } from "./labels.js";

await loadStyle(new URL("./advice.css", import.meta.url));

/** @typedef {import("./types.js").Suggestion} Suggestion */
/** @typedef {{suggestion: Suggestion, sign?: Node, tag?: string, silent?: boolean}} Row */

/** Winning chances are shown only where the moves differ in them by this much. */
const WIN_GAP = 0.02;

/**
 * @param {Row[]} rows a `silent` row gives its numbers alone
 * @param {string[]} names
 */
export function adviceTable(rows, names) {
  const all = rows.map((row) => row.suggestion);
  const aims = new Set(all.flatMap(({ aim }) => aim ?? []));
  const wins = all.map(({ win }) => win);
  /** @type {{head: string, cell: (suggestion: Suggestion) => string}[]} */
  const columns = [...aims].map((column) => ({
    head: t(`coach.aim.${column}`),
    cell: ({ aim, chance }) => (aim === column && chance !== null ? percent(chance) : "–"),
  }));
  columns.push({ head: t("coach.points"), cell: ({ points }) => signed(Math.round(points) || 0) });
  if (Math.max(...wins) - Math.min(...wins) >= WIN_GAP) {
    columns.push({ head: t("coach.win"), cell: ({ win }) => percent(win) });
  }
  const heads = [t("coach.move"), ...columns.map(({ head }) => head)];
  return h(
    "table.advice",
    h("thead", h("tr", ...heads.map((head) => h("th", { scope: "col" }, head)))),
    rows.map(({ suggestion, sign, tag, silent }) => {
      const why = silent ? "" : reasonsText(suggestion.reasons, names);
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
