// Suit signs and rank letters, drawn so that no font or emoji stands in for them.
import { cut, strip } from "./shapes.js";

/**
 * Each fills a square of 100 about the origin.
 * @type {Record<string, string>}
 */
const SUITS = {
  H: "M0 48C-10 30-48 8-48-19C-48-50-9-55 0-24C9-55 48-50 48-19C48 8 10 30 0 48Z",
  D: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  C: "M-4 14A23 23 0 1 1-17-12A23 23 0 1 1 17-12A23 23 0 1 1 4 14Q5 39 19 50H-19Q-5 39-4 14Z",
  S: "M0-52C12-32 45-14 45 11C45 36 15 40 4 22Q6 41 19 50H-19Q-6 41-4 22C-15 40-45 36-45 11C-45-14-12-32 0-52Z",
};

/**
 * Pen strokes, 52 tall and centred on x = 0.
 * @type {Record<string, string>}
 */
const LETTERS = {
  A: "M-19 52 0 0 19 52M-12 37H12",
  K: "M-16 0V52M17 0-15 30M-4 21 19 52",
  Q: "M0 0C27 0 27 51 0 51C-27 51-27 0 0 0M4 37 21 56",
  J: "M-3 0H13V35C13 57-15 57-16 38",
  D: "M-17 0V52H-6C28 52 28 0-6 0Z",
  W: "M-25 0-13 52 0 10 13 52 25 0",
  Т: "M-20 0H20M0 0V52",
  К: "M-16 0V52M18 0C4 0 9 25-8 25H-16M-8 25C10 25 6 52 20 52",
  Д: "M-23 57V46H23V57M15 46V0H-8C-8 22-9 36-17 46",
  В: "M-15 24H1C20 24 20 0 0 0H-15V52H2C24 52 24 24 1 24",
  9: "M17 18C17-6-17-6-17 17C-17 38 15 38 17 18C18 46 6 57-12 50",
  10: "M-26 7-18 0V52M12 0C29 0 29 52 12 52C-5 52-5 0 12 0",
};

/** @type {Record<string, string>} */
const CYRILLIC = { A: "Т", K: "К", Q: "Д", J: "В" };

/** @type {Record<string, Record<string, string>>} */
const LOCAL_RANKS = { pl: { Q: "D", J: "W" }, ru: CYRILLIC, uk: CYRILLIC };

/** @type {(suit: string, colour?: string) => string} */
export const pip = (suit, colour = "currentColor") => cut(colour, SUITS[suit] ?? "");

/** @type {(rank: string, lang: string) => string} */
export function letter(rank, lang) {
  const local = LOCAL_RANKS[lang]?.[rank] ?? rank;
  return strip("currentColor", 10.5, LETTERS[local] ?? "", `data-index="${local}"`);
}
