// The score sheet, a column a player, and the arithmetic behind each of its rows.
import { icon } from "../art/icons.js";
import { h } from "./dom.js";
import { figure, signed, t } from "./i18n.js";

/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./types.js").Line} Line */
/** @typedef {import("./types.js").Rules} Rules */

/** The steps of an ordinary deal; any other is explained under its row. */
const ORDINARY = new Set(["made", "missed", "defended", "sat_out"]);
const BOLTS_TO_FINE = 3;
const ROUNDED = new Set(["defended", "sat_out"]);

/**
 * @param {import("./types.js").Step} step
 * @param {Line} line
 * @param {Rules} rules
 */
function stepText({ cause }, { after }, rules) {
  const attempts = { count: after.attempts, limit: rules.barrel_attempts };
  return t(
    `score.${cause}`,
    cause === "attempt" ? attempts : { count: after.bolts, limit: BOLTS_TO_FINE },
  );
}

/** @param {Line} line */
function changeOf({ before, after }) {
  return after.total - before.total;
}

/** @param {number} change */
function changeMark(change) {
  return h(`span.change.${change < 0 ? "loss" : change > 0 ? "gain" : "none"}`, signed(change));
}

/**
 * @param {Row} row
 * @param {number} seat
 */
function takenText(row, seat) {
  const cards = row.cards[seat] ?? 0;
  const marriages = row.marriages[seat] ?? 0;
  const sum = cards + marriages;
  const taken = marriages
    ? t("sheet.cards_and_marriages", { cards, marriages, sum })
    : t("sheet.cards", { cards });
  const rounded = row.lines[seat]?.events.find(({ cause }) => ROUNDED.has(cause))?.change ?? sum;
  return rounded === sum ? taken : t("sheet.rounded", { taken, rounded });
}

/**
 * @param {Line} line
 * @param {Rules} rules
 */
function steps(line, rules) {
  const { events } = line;
  return events
    .filter(({ cause }) => cause !== "defended")
    .map((step) =>
      h(
        "p",
        { "data-cause": step.cause },
        stepText(step, line, rules),
        step.change !== 0 && events.length > 1 && [" ", changeMark(step.change)],
      ),
    );
}

/**
 * How one deal changed each total, step by step.
 * @param {{names: string[], result: Row, rules: Rules, picture?: (seat: number) => Node}} deal
 */
export function arithmetic({ names, result, rules, picture }) {
  return h(
    "ul.arithmetic.numeric",
    result.lines.map((line, seat) =>
      h(
        "li",
        { "data-seat": seat },
        picture && h("span.sum-picture", picture(seat)),
        h(
          "div.sum-steps",
          h(
            "p.sum-head",
            h("strong.sum-name", names[seat]),
            seat === result.bidder && h("span.chip.gold", icon("crown"), result.contract),
            changeMark(changeOf(line)),
            h("span.visually-hidden", t("sheet.total")),
            h("strong.sum-total", figure(line.after.total)),
          ),
          result.ending === "played" && h("p", takenText(result, seat)),
          steps(line, rules),
        ),
      ),
    ),
  );
}

/**
 * @param {Row} row
 * @param {string[]} names
 * @param {Rules} rules
 */
function remarks(row, names, rules) {
  if (row.ending === "redeal") return [h("p", t("sheet.redeal"))];
  return row.lines.flatMap((line, seat) =>
    line.events
      .filter((step) => !ORDINARY.has(step.cause))
      .map((step) =>
        h(
          "p",
          { "data-cause": step.cause },
          h("strong", names[seat]),
          `: ${stepText(step, line, rules)} `,
          step.change !== 0 && changeMark(step.change),
        ),
      ),
  );
}

/**
 * @param {Row} row
 * @param {Line} line
 * @param {number} seat
 */
function entry(row, line, seat) {
  if (row.ending === "redeal") return h("td", "–");
  const bidder = seat === row.bidder;
  return h(
    "td",
    h("strong.score-total", figure(line.after.total)),
    h(
      "span.score-change",
      bidder && [icon("crown"), h("span.visually-hidden", t("sheet.bidder"))],
      changeMark(changeOf(line)),
    ),
  );
}

/**
 * @param {object} game
 * @param {string[]} game.names
 * @param {Rules} game.rules
 * @param {Row[]} game.results
 * @param {number[]} [game.start] the totals before the first deal
 * @param {(index: number) => unknown} [game.onRow] makes each deal's number a button
 */
export function scoreSheet({ names, rules, results, start, onRow }) {
  const opening = start ?? results[0]?.lines.map((line) => line.before.total) ?? [];
  /** @type {(row: Row, index: number) => HTMLElement} */
  const heading = ({ number }, index) =>
    h(
      "th",
      { scope: "row" },
      onRow
        ? h(
            "button.button.round",
            {
              type: "button",
              "aria-label": t("sheet.deal", { number }),
              onclick: () => onRow(index),
            },
            number,
          )
        : number,
    );
  return h(
    "table.score-sheet.numeric",
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, h("span.visually-hidden", t("sheet.deals"))),
        names.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    (results.length === 0 || opening.some(Boolean)) &&
      h(
        "tbody",
        h(
          "tr",
          h("th", { scope: "row" }, 0),
          names.map((_, seat) => h("td", h("strong.score-total", figure(opening[seat] ?? 0)))),
        ),
      ),
    results.map((row, index) => {
      const notes = remarks(row, names, rules);
      return h(
        "tbody",
        h(
          "tr",
          heading(row, index),
          row.lines.map((line, seat) => entry(row, line, seat)),
        ),
        notes.length > 0 && h("tr", h("td.score-remarks", { colspan: names.length + 1 }, notes)),
      );
    }),
  );
}
