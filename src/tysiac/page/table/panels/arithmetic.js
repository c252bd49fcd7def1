// How one deal changed each total, step by step.

import { icon } from "../../art/icons.js";
import { seatPicture } from "../../board/pieces.js";
import { h } from "../../core/dom.js";
import { figure, t } from "../../core/i18n.js";
import { optionHelp } from "../../core/option-words.js";
import { consequences } from "../../core/rule-book.js";
import { changeMark, changeOf, stepMark, stepText } from "../../core/scores/steps.js";
import { seatNames } from "../../core/words.js";
import { computerFace } from "../../opponents/people.js";
import { concedesByBomba, faceOf } from "../facts.js";

/** @typedef {import("../../protocol.js").SheetRow} Row */
/** @typedef {import("../../protocol.js").Rules} Rules */

/** These steps are the points taken, which have a line of their own. */
const TAKEN = new Set(["defended", "sat_out"]);

/**
 * What the musik held for the dealer who sat out.
 * @param {number} cards
 * @param {number} marriage
 * @param {Rules} rules
 */
function musikText(cards, marriage, rules) {
  if (rules.sitter_scores === "nothing") return optionHelp("sitter_scores", rules);
  const ace = consequences(rules).sitter_ace;
  const held = ace
    ? t("score.aces", { count: cards / ace, points: cards })
    : t("table.points", { count: cards });
  if (ace && cards === 0)
    return marriage ? t("score.musik_marriage", { marriage }) : t("score.musik_empty");
  return marriage
    ? t("score.musik_and_marriage", { held, marriage, sum: cards + marriage })
    : t("score.musik", { held });
}

/**
 * The points that a seat took in a deal that was played out, and their rounding.
 * @param {Row} row
 * @param {number} seat
 * @param {Rules} rules
 */
export function takenText(row, seat, rules) {
  const cards = row.cards[seat] ?? 0;
  const marriages = row.marriages[seat] ?? 0;
  const sum = cards + marriages;
  const step = row.lines[seat]?.events.find(({ cause }) => TAKEN.has(cause));
  const inTricks = marriages
    ? t("score.cards_and_marriages", { cards, marriages, sum })
    : t("score.cards", { cards });
  if (seat === row.bidder && row.needed !== row.contract)
    return t("table.rounded_need", { taken: inTricks, needed: row.needed });
  const taken = seat === row.sitter ? musikText(cards, marriages, rules) : inTricks;
  const rounded = step?.change ?? sum;
  return rounded === sum ? taken : t("score.rounded", { taken, rounded });
}

/**
 * @param {import("../../protocol.js").SheetLine} line
 * @param {Rules} rules
 */
function steps(line, rules) {
  return line.events
    .filter(({ cause, change }) => !TAKEN.has(cause) && (cause !== "golden" || change !== 0))
    .map((step) =>
      h(
        "p",
        { "data-cause": step.cause },
        stepText(step, rules),
        line.events.length > 1 && [" ", stepMark(step)],
      ),
    );
}

/**
 * How the contract ended, in a deal that was scored.
 * @param {Row} row
 * @param {{names: string[], rules: Rules, seat: number}} table `seat` is the reader's
 */
export function outcomeText(row, { names, rules, seat }) {
  const conceded = concedesByBomba(rules) ? "bomba" : "conceded";
  const outcome = row.ending === "conceded" ? conceded : row.made ? "made" : "missed";
  const params = { name: names[row.bidder ?? 0], number: row.contract };
  return row.bidder === seat
    ? t(`table.my_verdict.${outcome}`, params)
    : t(`table.verdict.${outcome}`, params);
}

/**
 * The table as it sat for a deal, since a seat may have changed hands among friends. The reader's
 * `seat` is -1 if they had yet to come.
 * @param {import("../state.js").TableModel} model
 * @param {Row | null} row none for the deal in play
 */
export function seatedFor({ names, state }, row) {
  const { rules, seats, opponents } = state.table;
  const then = row?.names;
  if (!then)
    return { names, rules, seat: state.seat, faces: names.map((_, n) => faceOf(state, n)) };
  const seat = then[state.seat] === seats[state.seat]?.name ? state.seat : -1;
  const faces = then.map((name, n) => (n === seat ? null : (name ?? computerFace(n, opponents))));
  return { names: seatNames(then, undefined, opponents), rules, seat, faces };
}

/**
 * @param {import("../state.js").TableModel} model
 * @param {Row} row
 */
export function dealArithmetic(model, row) {
  return sumsTable(row, seatedFor(model, row));
}

/**
 * @param {Row} row
 * @param {{names: string[], rules: Rules, faces: ReturnType<typeof faceOf>[]}} table
 */
export function sumsTable(row, { names, rules, faces }) {
  const headings = [t("score.player"), t("score.this_deal"), t("score.total")];
  const contract = h(
    "span.chip.gold",
    icon("crown"),
    h("span.visually-hidden", `${t("table.contract")} `),
    row.contract,
  );
  const players = row.lines.map((line, seat) =>
    h(
      "tbody",
      { "data-seat": seat },
      h(
        "tr",
        h(
          "th",
          { scope: "row" },
          h(
            "span.sums-player",
            seatPicture(faces[seat] ?? null, seat),
            h("span.sums-name.one-line", names[seat]),
            seat === row.bidder && contract,
          ),
        ),
        h("td.sums-change", changeMark(changeOf(line))),
        h("td.sums-total", h("strong", figure(line.after.total))),
      ),
      h(
        "tr",
        h(
          "td.sums-steps",
          { colspan: headings.length },
          row.ending === "played" && h("p", takenText(row, seat, rules)),
          steps(line, rules),
        ),
      ),
    ),
  );
  return h(
    "table.sums",
    h("thead", h("tr", ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
    players,
  );
}
