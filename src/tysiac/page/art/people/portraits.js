// The people at the table are the people on the cards.
import { h } from "../../core/dom.js";
import { rooster } from "../flowers.js";
import { image } from "../image.js";
import { at, disc, INK } from "../shapes.js";
import { bust } from "./courts.js";

const FACES = ["KC", "QH", "JS", "KH", "QC", "JD", "KD", "QS", "JH", "KS", "QD", "JC"];
const GROUNDS = ["#f6d58a", "#bfe0ee", "#f8cdbf", "#cfe3a8"];

/** The number of a court card's portrait. @param {string} card */
export const faceNumber = (card) => FACES.indexOf(card);

/**
 * A round portrait, or the rooster for nobody in particular.
 * @type {(number: number | null) => HTMLImageElement}
 */
export function portrait(number) {
  const box = "-68 -68 136 136";
  if (number === null) {
    return image(
      "rooster",
      "portrait",
      box,
      () => disc("#f6d58a", 0, 0, 70) + at(13, 50, rooster(INK), 0.47),
    );
  }
  const card = FACES.at(number % FACES.length) ?? "KC";
  const ground = disc(GROUNDS.at(number % GROUNDS.length) ?? "", 0, 0, 70);
  const draw = () => ground + at(0, 101, bust(card), 0.96);
  return image(`portrait ${number}`, `portrait suit-${card.charAt(1)}`, box, draw);
}

/**
 * We cannot guess a friend's face, so a friend has an initial, in the seat's colour.
 * @type {(name: string, seat: number) => HTMLElement}
 */
export const initial = (name, seat) =>
  h("span.initial", { "aria-hidden": "true", "data-seat": seat }, [...name][0]?.toUpperCase());
