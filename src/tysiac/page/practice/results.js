// A five's figures, and the words for them.
import { signed, t } from "../core/i18n.js";
import { opponentName } from "../opponents/people.js";

/** @typedef {import("../protocol.js").FiveSheet} FiveSheet */
/** @typedef {import("../protocol.js").DealScore} DealScore */
/** @typedef {{name: string, scores: (DealScore | null)[], rival?: import("../protocol.js").RivalColumn}} Column */

/** By five, so that the choice outlasts a visit to the table. @type {Map<string, string | undefined>} */
const compared = new Map();

/** @param {FiveSheet} sheet */
export function fiveAddress({ id, day, preset, opponent }) {
  if (opponent) return `/ladder/${opponent}?match=${id}`;
  return day ? `/daily?day=${day}&preset=${preset}` : `/challenge?id=${id}`;
}

/** Who plays the player's cards after them. @param {FiveSheet} sheet */
export function yardstickName({ opponent }) {
  return opponent ? opponentName(opponent) : t("level.name.master");
}

/** With no sender, it is the yardstick. @type {(sheet: FiveSheet, sender?: string) => void} */
export function compareWith({ id }, sender) {
  compared.set(id, sender);
}

/** @type {(sheet: FiveSheet) => Column} */
export function yardstickColumn(sheet) {
  return { name: yardstickName(sheet), scores: sheet.rows.map(({ master }) => master) };
}

/** Whom the player is measured against: a friend, or else the yardstick. @type {(sheet: FiveSheet) => Column} */
export function otherColumn(sheet) {
  const { id, day, rivals, rows } = sheet;
  const rival = rivals.find(({ sender }) => sender === compared.get(id)) ?? (!day && rivals[0]);
  if (!rival) return yardstickColumn(sheet);
  return { name: rival.name, scores: rows.map((_, at) => rival.scores[at] ?? null), rival };
}

/** Whether the yardstick plays the player's cards. In a challenge, a friend takes its place. @param {FiveSheet} sheet */
export function hasYardstick({ day, rivals }) {
  return Boolean(day) || rivals.length === 0;
}

/** A figure, or the sign for one that is being worked out or was never sent. @type {(net: number | null | undefined, column?: Column) => string} */
export function figure(net, column) {
  return typeof net === "number" ? signed(net) : column?.rival ? "–" : "…";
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

/** What *Share* says: how each deal went against `master`, and nothing of the cards. @type {(heading: string, leads: number[], length: number) => string[]} */
export function shareLines(heading, leads, length) {
  const squares = leads.map((lead) => ["🟥", "🟨", "🟩"][Math.sign(lead) + 1]).join("");
  const points = signed(leads.reduce((sum, lead) => sum + lead, 0));
  return [heading, squares + "⬜".repeat(length - leads.length), t("daily.shared", { points })];
}

/** The code in a pasted link from either host, whatever words surround it. @param {string} text */
export function codeIn(text) {
  return /.*(?:challenge|daily)(?:\/|%2F)(\w*)/is.exec(text)?.[1] ?? /\w+/.exec(text)?.[0] ?? "";
}

/** The five in a pasted link that holds no results: the address bar's, or an earlier release's. @param {string} text */
export function fiveIn(text) {
  const day = /daily[?&]day=([\d-]+)&(?:amp;)?preset=([a-z]+)/.exec(text);
  return day ? `${day[1]}.${day[2]}` : /challenge[?&]id=(\w+)/.exec(text)?.[1];
}
