// The people at the table are the people on the cards.
import { h } from "../core/dom.js";
import { bust } from "./courts.js";
import { rooster } from "./garden.js";
import { at, disc, INK, picture } from "./scissors.js";

const FACES = ["KC", "QH", "JS", "KH", "QC", "JD", "KD", "QS", "JH", "KS", "QD", "JC"];
const GROUNDS = ["#f6d58a", "#bfe0ee", "#f8cdbf", "#cfe3a8"];

/**
 * A round portrait, or the rooster for nobody in particular.
 * @type {(number: number | null) => SVGSVGElement}
 */
export function portrait(number) {
  const box = "-68 -68 136 136";
  if (number === null) {
    return picture("portrait", box, disc("#f6d58a", 0, 0, 70), at(13, 50, rooster(INK), 0.47));
  }
  const card = FACES.at(number % FACES.length) ?? "KC";
  const ground = disc(GROUNDS.at(number % GROUNDS.length) ?? "", 0, 0, 70);
  return picture(`portrait suit-${card.charAt(1)}`, box, ground, at(0, 101, bust(card), 0.96));
}

/**
 * We cannot guess a friend's face, so a friend has an initial, in the seat's colour.
 * @type {(name: string, seat: number) => HTMLElement}
 */
export const initial = (name, seat) =>
  h("span.initial", { "aria-hidden": "true", "data-seat": seat }, [...name][0]?.toUpperCase());
