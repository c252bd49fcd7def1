// Who says what, and when. It reads only what the whole table has seen, so it gives nothing away.
import { parseMove } from "../core/words.js";

/** @typedef {import("../protocol.js").SheetRow} Row */
/**
 * @typedef {object} Seen
 * @property {string} id the table's, so that each game starts with its own lines
 * @property {import("../protocol.js").News | null} last
 * @property {import("../protocol.js").MarriageInfo[]} marriages declared in this deal
 * @property {Row[]} earlier the deals before this one
 * @property {Row | null} result this deal's, once it is over
 */
/** @typedef {{seat: number, occasion: "marriage" | "miss" | "win", line: number}} Remark */

/** Someone speaks on their first such occasion, and then on one in so many. */
const ONE_IN = { marriage: 3, miss: 2, win: 1 };
const LINES = 2;

/** @param {import("../core/types.js").State} state @returns {Seen} */
export function seenByAll({ table, last, game, sheet, summary }) {
  const earlier = sheet.filter(({ number }) => number < game.deal);
  const result = sheet.find(({ number }) => number === summary?.number) ?? null;
  return { id: table.id, last, marriages: game.marriages, earlier, result };
}

/** @type {(row: Row, seat: number) => boolean} */
const missed = ({ ending, made, bidder }, seat) => ending === "played" && !made && bidder === seat;

/** @param {Seen} seen @returns {Remark | null} */
export function remarkOn({ id, last, marriages, earlier, result }) {
  /** @type {(seat: number, occasion: Remark["occasion"], before: number) => Remark | null} */
  function inTurn(seat, occasion, before) {
    const start = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), seat);
    const spoken = before / ONE_IN[occasion];
    return Number.isInteger(spoken) ? { seat, occasion, line: (start + spoken) % LINES } : null;
  }

  if (last?.type !== "move" && last?.type !== "play_out") return null;
  if (result) {
    const { winner, bidder } = result;
    if (winner !== null) return inTurn(winner, "win", 0);
    if (bidder === null || !missed(result, bidder)) return null;
    return inTurn(bidder, "miss", earlier.filter((row) => missed(row, bidder)).length);
  }
  const seat = Number(last.seat);
  const [first, ...more] = marriages.filter((marriage) => marriage.seat === seat);
  // The lines are about a couple, which four aces are not.
  if (parseMove(last.move ?? "").kind !== "marriage" || !first?.suit || more.length > 0)
    return null;
  return inTurn(seat, "marriage", earlier.filter((row) => row.marriages[seat]).length);
}
