// The players by where they sit, the question, and why an entry cannot be.
import { ApiError } from "../core/api.js";
import { errorText, refusalText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { moveText, parseMove } from "../core/words.js";
import { concedesByBomba } from "../table/facts.js";

const PLACES = [["opponent"], ["left", "right"], ["left", "across", "right"]];

/** Where each of the others sits, from seat 1. @param {number} players */
export function placesAt(players) {
  return PLACES[players - 2] ?? [];
}

/** @param {number} players */
export function namesAt(players) {
  return [t("app.you"), ...placesAt(players).map((place) => t(`ask.name.${place}`))];
}

/** @type {(asked: import("../protocol.js").Asked, names: string[]) => string} */
export function questionText({ question: { subject, seat, receiver }, game }, names) {
  const about = subject === "play" && game?.trick.length === 0 ? "lead" : subject;
  const who = receiver ?? seat ?? 0;
  if (["hand", "full_hand", "own_musik", "musik", "winning_bid"].includes(about))
    return t(`ask.cards.${about}`);
  return who === 0 ? t(`ask.mine.${about}`) : t(`ask.theirs.${about}`, { name: names[who] });
}

/**
 * @param {string} entry
 * @param {import("../protocol.js").Asked} asked
 * @param {string[]} names
 * @param {import("../protocol.js").Rules} rules
 */
export function answerText(entry, { question: { subject, seat }, game }, names, rules) {
  const { kind, number } = parseMove(entry);
  if (entry === "play_on") return t("ask.play_on");
  if (kind === "marriage") return t("ask.with_marriage");
  if (kind === "card") return t("ask.without_marriage");
  if (kind !== "concede") return number ? String(number) : moveText(entry);
  const bomba = concedesByBomba(rules);
  if (!seat || subject === "playing_on") return bomba ? t("table.do.bomba") : t("table.do.concede");
  const who = { name: names[seat], number: game?.bid };
  return bomba ? t("table.verdict.bomba", who) : t("table.verdict.conceded", who);
}

/** @type {(error: unknown, names: string[]) => string} */
export function objectionText(error, names) {
  if (!(error instanceof ApiError)) return errorText(error);
  const details = { ...error.details, name: names[Number(error.details.seat)] };
  return refusalText({ area: error.area, reason: error.reason, details });
}
