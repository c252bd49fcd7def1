// The pack. A card is 250 by 350, drawn about its centre.
import { CREAM, RED, at, group, picture } from "./scissors.js";
import { letter, pip } from "./signs.js";

const BOX = "-125 -175 250 350";
const BLANK = `<rect x="-124" y="-174" width="248" height="348" rx="17" fill="${CREAM}" stroke="#b5a379" stroke-width="2"/>`;

/** @type {(card: string, lang: string) => SVGSVGElement} */
export function cardFace(card, lang) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const index = at(-82, -154, letter(rank, lang)) + at(-82, -64, pip(suit), 0.5);
  return picture(`card-art suit-${suit}`, BOX, BLANK, index, group("rotate(180)", index), pip(suit));
}

/** @type {() => SVGSVGElement} */
export const cardBack = () =>
  picture("card-art", BOX, BLANK, `<rect x="-112" y="-162" width="224" height="324" rx="9" fill="${RED}"/>`);

/** @type {(suit: string) => SVGSVGElement} */
export const suitSign = (suit) => picture(`suit suit-${suit}`, "-53 -53 106 106", pip(suit));
