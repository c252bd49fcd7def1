// How long things take at the table.
import { setting } from "../core/settings.js";
import { parseMove } from "../core/words.js";

/** @typedef {import("../core/types.js").State} State */
/** What stays on the cloth for a while before a position is shown as it stands.
 * @typedef {"trick" | "marriage" | "musik" | null} Moment */

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const THINKING_MS = 700;
const READING_MS = 2200;
const DEALING_MS = 1500;
const MOMENT_MS = { trick: 1200, marriage: 1700, musik: 1800 };

/** A time at the chosen speed. Nobody watches a hidden tab, so there it is none.
 * @param {number} ms */
export function paced(ms) {
  return document.hidden ? 0 : ms * (TEMPO[setting("speed")] ?? 1);
}

/** Whether the bidder holds the musik and has yet to part with two cards.
 * @param {import("../core/types.js").Game} game */
export function isParting({ phase }) {
  return phase === "give" || phase === "discard";
}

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

/** @param {NonNullable<Moment>} moment */
export function momentLength(moment) {
  return paced(MOMENT_MS[moment]);
}

/**
 * How long `shown` stays before `next` replaces it. The server's computers answer at once, so
 * their thinking is acted here.
 * @param {State} shown
 * @param {State} next
 */
export function pauseBetween(shown, { last, table, seat }) {
  if (!shown.game || !last) return 0;
  if (last.type !== "move" || last.seat === seat) return 0;
  const mover = table.seats[last.seat];
  if (mover?.kind === "human" && !mover.stand_in) return 0;
  const openGifts = shown.game.phase === "contract" && table.rules.open_gifts;
  if (isParting(shown.game) || openGifts) return paced(READING_MS);
  return paced(shown.last?.type === "deal" ? DEALING_MS : THINKING_MS);
}

/** The wait before a card that plays itself. */
export function forcedPause() {
  return paced(THINKING_MS);
}
