// How long things take at the table.
import { paced } from "../core/settings/settings.js";
import { parseMove } from "../core/words.js";
import { isParting } from "./facts.js";

/** @typedef {import("../core/types.js").State} State */
/** What stays on the cloth for a while before a position is shown as it stands.
 * @typedef {"trick" | "marriage" | "musik" | null} Moment */

const THINKING_MS = 700;
const READING_MS = 2200;
const DEALING_MS = 1500;
/** A deal that the player has left to the computer runs at this share of the usual times. */
const FINISHING = 0.3;
const MOMENT_MS = { trick: 1200, marriage: 1700, musik: 1800 };

/**
 * @param {State} state
 * @returns {Moment}
 */
export function momentOf({ last, game, seat }) {
  if (!game || !last) return null;
  if (isParting(game) && game.bidder === seat && ["move", "deal"].includes(last.type))
    return "musik";
  if (last.type !== "move") return null;
  const { kind } = parseMove(last.move ?? "");
  if (kind === "marriage") return "marriage";
  return kind === "card" && game.trick.length === 0 ? "trick" : null;
}

/** @type {(moment: NonNullable<Moment>, state: State) => number} */
export function momentLength(moment, { finishing }) {
  return paced(MOMENT_MS[moment] * (finishing ? FINISHING : 1));
}

/**
 * How long `shown` stays before `next` replaces it. The server's computers answer at once, so
 * their thinking is acted here.
 * @param {State} shown
 * @param {State} next
 */
export function pauseBetween(shown, { last, table, seat, phone }) {
  if (!shown.game || !last) return 0;
  if (last.type !== "move") return 0;
  if (shown.finishing) return paced(THINKING_MS * FINISHING);
  if (last.seat === (phone ? shown.seat : seat)) return 0;
  const mover = table.seats[Number(last.seat)];
  // On a shared phone, a move that nobody was asked for comes at once too.
  if (mover?.kind === "human" && !mover.stand_in && !phone) return 0;
  const openGifts = shown.game.phase === "contract" && table.rules.open_gifts;
  if (isParting(shown.game) || openGifts) return paced(READING_MS);
  return paced(shown.last?.type === "deal" ? DEALING_MS : THINKING_MS);
}

/** The wait before a move that plays itself. */
export function forcedPause() {
  return paced(THINKING_MS);
}
