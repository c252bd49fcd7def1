// The coach's sentences arrive as keys and details. This finds their words.
import { h } from "../core/dom.js";
import { capital, t } from "../core/i18n.js";
import { declinedCard, SUITS } from "../core/words.js";
import { cardChip } from "./labels.js";

/** @typedef {import("../protocol.js").Phrase} Phrase */
/** @typedef {string | {card: string, spoken: string}} Part */

/** Stands on both sides of a detail's name and form, until the message has been cut up around it. */
const CUT = "\0";
/** After a picture of a card, a browser would let this start a line. */
const PUNCTUATION = /^[.,:;?!)]+/;

/** @type {(mark: string, details: Phrase["details"], names: string[]) => Part[]} */
function detailParts(mark, details, names) {
  const [name, form] = mark.split(":");
  const value = details[name] ?? "";
  if (typeof value === "object") {
    return partsOf(form ? { ...value, key: `${value.key}.${form}` } : value, names);
  }
  if (name.startsWith("seat")) return [names[Number(value)] ?? ""];
  if (!name.startsWith("card")) return [String(value)];
  return String(value)
    .split(" ")
    .flatMap((card) => [" ", { card, spoken: declinedCard(card, form) }])
    .slice(1);
}

/** @type {(phrase: Phrase, names: string[]) => Part[]} */
function partsOf({ key, details }, names) {
  const marked = Object.entries(details).map(([name, value]) => {
    const isFigure = typeof value === "number" && !name.startsWith("seat");
    return [name, isFigure ? value : (form = "") => `${CUT}${name}:${form}${CUT}`];
  });
  return t(key, Object.fromEntries(marked))
    .split(CUT)
    .flatMap((text, place) => (place % 2 ? detailParts(text, details, names) : text))
    .filter(Boolean);
}

/** The cards that it names, in order. @param {Phrase} phrase */
export function cardsIn(phrase) {
  return partsOf(phrase, []).flatMap((part) => (typeof part === "string" ? [] : part.card));
}

/**
 * What it starts by naming: its first card with any beside it, and the cards and numbers of an
 * instruction that ends in a colon, as in "Raise to 120: ...".
 * @param {Phrase} phrase
 */
export function openingOf(phrase) {
  const text = partsOf(phrase, [])
    .map((part) => (typeof part === "string" ? part : `<${part.card}>`))
    .join("");
  const named = (within = "") =>
    [...within.matchAll(/<(\w+)>|\d+/g)].map(([all, card]) => card ?? all);
  return {
    firstCards: named(text.match(/(<\w+> ?)+/)?.[0]),
    beforeColon: named(text.match(/^[^:]*:/)?.[0]),
  };
}

/** The cards of each marriage that it names. @type {(phrase: Phrase) => string[]} */
export function marriagesIn({ key, details }) {
  const suit = key.match(/^cards\.marriage\.(\w+)/)?.[1];
  if (suit === "aces") return SUITS.map((each) => `A${each}`);
  if (suit) return [`K${suit}`, `Q${suit}`];
  return Object.values(details).flatMap((each) =>
    typeof each === "object" ? marriagesIn(each) : [],
  );
}

/** Every card that they speak of, by its own name or by its marriage's. @param {Phrase[]} phrases */
export function cardsSpokenOf(phrases) {
  return new Set(phrases.flatMap((phrase) => [...cardsIn(phrase), ...marriagesIn(phrase)]));
}

/** As a screen reader says it. @type {(phrase: Phrase, names: string[]) => string} */
export function phraseText(phrase, names) {
  const parts = partsOf(phrase, names);
  return capital(parts.map((part) => (typeof part === "string" ? part : part.spoken)).join(""));
}

/** With its cards as small pictures. @type {(phrase: Phrase, names: string[]) => HTMLElement} */
export function phraseView(phrase, names) {
  const parts = partsOf(phrase, names);
  const nodes = parts.map((part, place) => {
    if (typeof part === "string") {
      if (place === 0) return capital(part);
      return typeof parts[place - 1] === "string" ? part : part.replace(PUNCTUATION, "");
    }
    const next = parts[place + 1];
    const chip = cardChip(part.card, { role: "img", "aria-label": part.spoken });
    return h("span.phrase-card", chip, typeof next === "string" && next.match(PUNCTUATION)?.[0]);
  });
  return h("span.phrase", nodes);
}
