// The pack. A card is 250 by 350, drawn about its centre.

import { bloom, daisy, fan, leaf, rooster, tulip } from "./flowers.js";
import { image } from "./image.js";
import { court } from "./people/courts.js";
import {
  around,
  at,
  beads,
  CREAM,
  DRESS,
  disc,
  folded,
  frill,
  GOLD,
  GREEN,
  group,
  INK,
  LIME,
  PINK,
  picture,
  RED,
  SKY,
  strip,
  WHITE,
  WINE,
} from "./shapes.js";
import { letter, pip } from "./signs.js";

const BOX = "-125 -175 250 350";
/** @type {(paper: string, edge: string) => string} */
const blank = (paper, edge) =>
  `<rect x="-124" y="-174" width="248" height="348" rx="17" fill="${paper}" stroke="${edge}" stroke-width="2"/>`;
const BLANK = blank(CREAM, "#b5a379");
const PLAIN_BLANK = blank(WHITE, INK);
const BACK_PANEL = `<rect x="-114" y="-164" width="228" height="328" rx="9" fill="${WINE}"/>`;

/** @type {(...pieces: string[]) => string} */
const twoWay = (...pieces) => around(2, ...pieces);

/** @type {(suit: string) => string} */
function ace(suit) {
  const sprig =
    strip(GREEN, 4, "M0-76V-120") +
    folded(
      at(2, -82, leaf(), 0.86, 58),
      strip(GREEN, 2.5, "M0-88Q8-108 30-116"),
      at(34, -118, daisy(GOLD, DRESS), 0.3),
    ) +
    at(0, -134, tulip(DRESS, GOLD, WINE), 0.76);
  const inlay =
    folded(at(0, 22, leaf(GOLD, "none"), 0.42, 52)) +
    strip(GOLD, 2.5, "M0 4V26") +
    at(0, -4, tulip(WHITE, GOLD, WHITE), 0.46);
  return [
    twoWay(sprig, at(98, 0, fan(GREEN, [-140, -40]), 0.5), at(100, 0, daisy(DRESS), 0.3)),
    frill(DRESS, 72, 24),
    disc(GOLD, 0, 0, 70),
    around(24, disc(CREAM, 0, 75, 2.4)),
    disc(WHITE, 0, 0, 66),
    at(0, suit === "H" ? 5 : -3, pip(suit) + at(0, -5, inlay, suit === "D" ? 0.85 : 1), 1.02),
  ].join("");
}

/**
 * The pips lie on a ribbon of their own, so that the large index is not counted among them.
 * @type {(rank: string, suit: string) => string}
 */
function pips(rank, suit) {
  /** @type {(x: number, y: number) => string} */
  const one = (x, y) => at(x, y, pip(suit), 0.37);
  const edge = "M-44 0V-114A44 44 0 0 1 44-114V0";
  const flower = rank === "10" ? tulip(DRESS, GOLD, WINE) : bloom(DRESS, WHITE);
  const sprig =
    strip(GREEN, 3, "M0 0V-130") +
    folded(...[0, -36, -72].map((y) => at(0, y, leaf(), 0.56, 40))) +
    at(0, -134, flower, 0.66);
  return [
    twoWay(beads(DRESS, 9, edge, 12.5), at(85, 8, sprig)),
    `<rect x="-44" y="-158" width="88" height="316" rx="44" fill="${WHITE}" stroke="${GOLD}" stroke-width="3"/>`,
    twoWay(folded(one(21, -112), one(21, rank === "10" ? -32 : -42))),
    rank === "10" ? twoWay(one(0, -72)) : one(0, 0),
  ].join("");
}

/** @type {(card: string, lang: string) => string} */
function drawFace(card, lang) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const middle = rank === "A" ? ace(suit) : "KQJ".includes(rank) ? court(card) : pips(rank, suit);
  const index = at(-86, -155, letter(rank, lang), 0.94) + at(-87, -72, pip(suit), 0.48);
  return BLANK + middle + twoWay(index);
}

/**
 * For weak eyes: one way up, on white, with the largest index that a full hand leaves in sight.
 * @type {(card: string, lang: string) => string}
 */
function drawPlainFace(card, lang) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const index =
    group("translate(-78 -152) scale(1.28 1.6)", letter(rank, lang)) + at(-78, -12, pip(suit), 0.8);
  const sign = at(40, 86, pip(suit), 1.46);
  return `${PLAIN_BLANK}<g>${index}</g>${sign}`;
}

function drawBack() {
  const half =
    strip(LIME, 4, "M0-30V-110") +
    folded(
      at(-55, -42, rooster(CREAM), 0.38),
      at(0, -120, leaf(LIME, GREEN), 0.7, 76),
      at(56, -134, daisy(SKY, WHITE), 0.3),
      at(82, -132, daisy(GOLD, RED), 0.36),
      at(36, 0, leaf(LIME, GREEN), 0.8, 90),
    ) +
    at(0, -122, tulip(GOLD, PINK, WHITE), 0.66) +
    at(86, 0, daisy(PINK, WHITE), 0.36);
  return [
    BLANK,
    BACK_PANEL,
    twoWay(beads(GOLD, 4, "M-105-155H105V155", 10), half),
    at(0, 0, frill(CREAM, 27, 12) + bloom(RED, PINK), 1.1),
  ].join("");
}

/** @type {(card: string, lang: string, plain?: boolean) => HTMLImageElement} */
export const cardFace = (card, lang, plain = false) =>
  image(`${card} ${lang} ${plain}`, `card-art suit-${card.slice(-1)}`, BOX, () =>
    (plain ? drawPlainFace : drawFace)(card, lang),
  );

/** @type {(plain?: boolean) => HTMLImageElement} */
export const cardBack = (plain = false) =>
  image(`back ${plain}`, "card-art", BOX, () => (plain ? PLAIN_BLANK + BACK_PANEL : drawBack()));

/** @type {(suit: string) => SVGSVGElement} */
export const suitSign = (suit) => picture(`suit suit-${suit}`, "-53 -53 106 106", pip(suit));
