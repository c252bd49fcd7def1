// The opponents' names and portraits.
import { faceNumber, portrait } from "../art/people/portraits.js";
import { hasMessage, t } from "../core/i18n.js";
import { CAST } from "./cast.js";

/** @param {string} id */
export const opponentName = (id) => t(`app.opponent.${id}`);

/** The five levels are among the twelve. Any other has no such name. @param {string} id */
export const levelName = (id) => (hasMessage(`level.name.${id}`) ? t(`level.name.${id}`) : null);

/** The portrait's number, as the board takes it. @param {string} id */
export const opponentFace = (id) => faceNumber(CAST[id] ?? "");

/** @param {string} id */
export const opponentPortrait = (id) => portrait(opponentFace(id));

/**
 * The computer's portrait in a seat. At a table with only a level, the seat gives it.
 * @param {number} seat
 * @param {(string | null)[]} opponents by seat
 */
export function computerFace(seat, opponents) {
  const id = opponents[seat];
  return id ? opponentFace(id) : seat;
}
