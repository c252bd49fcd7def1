// A five's figures, and the words for them.
import { signed, t } from "../core/i18n.js";
import { opponentName } from "../opponents/people.js";

/** @typedef {import("../protocol.js").FiveSheet} FiveSheet */
/** @typedef {import("../protocol.js").DealScore} DealScore */
/** @typedef {{name: string, scores: (DealScore | null)[]}} Column */

/** @param {FiveSheet} sheet */
export function fiveAddress({ id, day, preset, opponent }) {
  if (opponent) return `/ladder/${opponent}?match=${id}`;
  return day ? `/daily?day=${day}&preset=${preset}` : `/challenge?id=${id}`;
}

/** Who plays the player's cards after them. @param {FiveSheet} sheet */
export function yardstickName({ opponent }) {
  return opponent ? opponentName(opponent) : t("level.name.master");
}

/** Whom the player is measured against: a friend, or else the yardstick. @type {(sheet: FiveSheet, sender?: string) => Column} */
export function otherColumn(sheet, sender) {
  const { rivals, rows } = sheet;
  const rival = rivals.find((each) => each.sender === sender) ?? rivals[0];
  return rival ?? { name: yardstickName(sheet), scores: rows.map(({ master }) => master) };
}

/** Null until every one is known. @param {(DealScore | null)[]} scores */
export function total(scores) {
  return scores.includes(null) ? null : scores.reduce((sum, each) => sum + (each?.net ?? 0), 0);
}

/** The player's lead in each deal, once the other column is whole. @type {(sheet: FiveSheet, other: Column) => number[] | null} */
export function leads({ rows }, { scores }) {
  return scores.includes(null) ? null : rows.map(({ own }, at) => own.net - (scores[at]?.net ?? 0));
}

/** As in "You finish 35 points ahead". @param {number} lead */
export function standingText(lead) {
  const standing = ["behind", "level", "ahead"][Math.sign(lead) + 1];
  return t(`daily.standing.${standing}`, { count: Math.abs(lead) });
}

/** What *Share* says: how each deal went against `master`, and nothing of the cards. @type {(heading: string, leads: number[]) => string[]} */
export function shareLines(heading, leads) {
  const squares = leads.map((lead) => ["🟥", "🟨", "🟩"][Math.sign(lead) + 1]).join("");
  const points = signed(leads.reduce((sum, lead) => sum + lead, 0));
  return [heading, squares, t("daily.shared", { points })];
}

/** The code in a pasted link from either host, whatever words surround it. @param {string} text */
export function codeIn(text) {
  return /challenge(?:\/|%2F)(\w*)/i.exec(text)?.[1] ?? /\w+/.exec(text)?.[0] ?? "";
}
