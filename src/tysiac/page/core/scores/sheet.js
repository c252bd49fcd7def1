// The score sheet, a column a player.
import { icon } from "../../art/icons.js";
import { h } from "../dom.js";
import { figure, t } from "../i18n.js";
import { seatNames } from "../words.js";
import { changeMark, changeOf, stepMark, stepText, unusualSteps } from "./steps.js";

/** @typedef {import("../../protocol.js").SheetRow} Row */
/** @typedef {Row & Partial<import("../../protocol.js").PadSheetRow>} SheetRow */
/** @typedef {import("../../protocol.js").SheetLine} Line */
/** @typedef {import("../../protocol.js").Rules} Rules */

/**
 * @param {SheetRow} row
 * @param {string[]} names
 * @param {Rules} rules
 */
function remarks(row, names, rules) {
  if (row.uncounted) return [h("p", t("sheet.uncounted"))];
  if (row.ending === "redeal") return [h("p", t("sheet.redeal"))];
  return unusualSteps(row).map(({ step, seats }) =>
    h(
      "p",
      { "data-cause": step.cause },
      seats.length > 0 && [h("strong", seats.map((seat) => names[seat]).join(", ")), ": "],
      `${stepText(step, rules)} `,
      stepMark(step),
    ),
  );
}

/**
 * @param {SheetRow} row
 * @param {Line} line
 * @param {number} seat
 * @param {string | false} former who had the seat then, if not the one at the head of its column
 */
function entry(row, line, seat, former) {
  if (row.ending === "redeal") return h("td", "–");
  const bidder = seat === row.bidder;
  return h(
    "td",
    former && h("span.score-former.one-line", former),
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
 * @param {(string | null)[]} [game.opponents] who plays each computer's seat
 * @param {Rules} game.rules
 * @param {SheetRow[]} game.results
 * @param {number[]} [game.start] the totals before the first deal
 * @param {(index: number) => unknown} [game.onRow] makes each deal's number a button
 */
export function scoreSheet({ names, opponents, rules, results, start, onRow }) {
  const opening = start ?? results[0]?.lines.map((line) => line.before.total) ?? [];
  /** @type {(row: SheetRow, index: number) => HTMLElement} */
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
    { "data-players": names.length, "--letters": Math.max(...names.map(({ length }) => length)) },
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, h("span.visually-hidden", t("sheet.deals"))),
        names.map((name) => h("th", { scope: "col" }, h("div.score-name", h("span", name)))),
      ),
    ),
    (results.length === 0 || opening.some(Boolean)) &&
      h(
        "tbody",
        h(
          "tr",
          h("th", { scope: "row" }, h("span.visually-hidden", t("sheet.start"))),
          names.map((_, seat) => h("td", h("strong.score-total", figure(opening[seat] ?? 0)))),
        ),
      ),
    results.map((row, index) => {
      const then = row.names ? seatNames(row.names, undefined, opponents) : names;
      const notes = remarks(row, then, rules);
      return h(
        "tbody",
        h(
          "tr",
          heading(row, index),
          row.lines.map((line, seat) =>
            entry(row, line, seat, then[seat] !== names[seat] && then[seat]),
          ),
        ),
        notes.length > 0 && h("tr", h("td.score-remarks", { colspan: names.length + 1 }, notes)),
      );
    }),
  );
}
