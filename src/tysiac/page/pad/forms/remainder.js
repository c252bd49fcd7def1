// One player's card points need not be typed: they are the rest of the pack.
import { book } from "../../core/rule-book.js";

/** @typedef {import("../types.js").Typing} Typing */

/**
 * @param {Typing} row
 * @param {number[]} seats
 */
export function pointsOf({ cards }, seats) {
  return seats.reduce((sum, seat) => sum + (cards[seat] ?? 0), 0);
}

/**
 * Gives the rest to the one seat left blank or, in a deal that is being corrected, to the last
 * that has not been typed again. Points that were typed in this form are never changed.
 * @param {Typing} row edited in place
 * @param {number[]} playing
 */
export function fillInTheRest(row, playing) {
  const untyped = playing.filter((seat) => !row.typed.includes(seat));
  const open = untyped.filter((seat) => row.cards[seat] === null || seat === row.rest);
  const rest = open.length > 1 ? undefined : (open[0] ?? untyped.at(-1));
  row.rest = rest ?? null;
  if (rest === undefined) return;
  const others = playing.filter((seat) => seat !== rest);
  const known = others.every((seat) => row.cards[seat] !== null);
  row.cards[rest] = known ? Math.max(0, book.numbers.pack - pointsOf(row, others)) : null;
}
