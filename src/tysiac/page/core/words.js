// Cards, moves and players: their text forms taken apart, and their names in the player's language.
import { capital, t } from "./i18n.js";
import { setting } from "./settings/settings.js";

export const HIDDEN = "??";
export const SUITS = ["H", "D", "C", "S"];
export const RANKS = ["A", "10", "K", "Q", "J", "9"];

/** @param {string} card */
export function suitOf(card) {
  return card.slice(-1);
}

/** @param {string} card */
export function rankOf(card) {
  return card.slice(0, -1);
}

/** @param {string} card */
export function cardName(card) {
  return card === HIDDEN ? t("cards.hidden") : t(`cards.name.${card}`);
}

/**
 * A card's name in the grammatical case that a sentence needs.
 * @param {string} card
 * @param {string} [form]
 */
export function declinedCard(card, form) {
  return form ? t(`cards.name.${card}.${form}`) : cardName(card);
}

/** @param {string} suit */
export function suitName(suit) {
  return t(`cards.suit.${suit}`);
}

/** @param {string | null} suit null for the four aces */
export function marriageName(suit) {
  return t(`cards.marriage.${suit ?? "aces"}`);
}

/** @param {string[]} cards */
export function cardList(cards) {
  return cards.map(cardName).join(", ");
}

/**
 * By suit and then by rank, each in the order that the player has chosen.
 * @param {string[]} cards
 * @param {string[]} [suits] an order to keep, such as the one that the hand was dealt in
 */
export function sortHand(cards, suits = suitOrder(cards)) {
  const ranks = setting("lowFirst") ? RANKS.toReversed() : RANKS;
  /** @param {string} card */
  const place = (card) => suits.indexOf(suitOf(card)) * ranks.length + ranks.indexOf(rankOf(card));
  return [...cards].sort((a, b) => place(a) - place(b));
}

/**
 * Alternating puts red and black in turn, as far as the suits held allow.
 * @param {string[]} cards
 */
export function suitOrder(cards) {
  if (setting("suitOrder") === "value") return SUITS;
  if (setting("suitOrder") === "rising") return SUITS.toReversed();
  const held = new Set(cards.map(suitOf));
  if (!held.has("C")) return ["H", "S", "D", "C"];
  return held.has("D") ? ["H", "C", "D", "S"] : ["C", "H", "S", "D"];
}

/**
 * @param {string} move such as "bid 110", "give 9S JC" or "QH"
 * @returns {{kind: string, cards: string[], number: number}} a plain card's kind is "card"
 */
export function parseMove(move) {
  const words = move.split(" ");
  const kind = /^[a-z]/.test(move) ? String(words.shift()) : "card";
  const number = words.find((word) => /^\d+$/.test(word));
  return { kind, cards: number ? [] : words, number: Number(number ?? 0) };
}

/** A move in a few words, whoever makes it. @param {string} move */
export function moveText(move) {
  const { kind, cards, number } = parseMove(move);
  return capital(t(`say.move.${kind}`, { number, cards: cardList(cards) }));
}

/**
 * What the computer in a seat is called. At a table with only a level, the seat gives the name.
 * @param {number} seat
 * @param {(string | null)[]} opponents by seat
 */
export function computerName(seat, opponents) {
  return opponents[seat] ? t(`app.opponent.${opponents[seat]}`) : t(`app.seat.${seat}`);
}

/**
 * Computer players and a lone player have no stored name, so each language gives its own.
 * @param {(string | null)[]} names
 * @param {number} [mine] the reader's seat
 * @param {(string | null)[]} [opponents] by seat
 */
export function seatNames(names, mine, opponents = []) {
  return names.map(
    (name, seat) => name ?? (seat === mine ? t("app.you") : computerName(seat, opponents)),
  );
}

/** Every seat, starting from this one. @type {(first: number, players: number) => number[]} */
export function clockwise(first, players) {
  return Array.from({ length: players }, (_, step) => (first + step) % players);
}
