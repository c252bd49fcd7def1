// Kings, queens and jacks: a head, a costume and something held, twice over about the belt.

import { bloom, cornflower, daisy, leaf, petal, rooster, sunflower, tulip } from "../flowers.js";
import {
  at,
  BLUE,
  BROWN,
  beads,
  cut,
  DRESS,
  disc,
  folded,
  frill,
  GOLD,
  GREEN,
  group,
  INK,
  ORANGE,
  PINK,
  RED,
  rimmed,
  SKIN,
  strip,
  WHITE,
  WINE,
  whole,
} from "../shapes.js";
import { COSTUMES } from "./costumes.js";
import { HEADS } from "./heads.js";

const STEEL = "#cfdde6";

/** @type {(colour: string, top: number) => string} */
const staff = (colour, top) => rimmed(whole(colour, `M0 ${top}L2.5 ${top}L2.5 20L0 20`));

/** @type {(flower: string) => string} */
const posy = (flower) =>
  strip(GREEN, 4, "M0 16V-80") +
  folded(at(0, -16, leaf(), 0.62, 38), at(0, -40, leaf(), 0.5, 44)) +
  at(0, -86, flower, 0.92);

const wheat = [0, 1, 2, 3, 4]
  .map((i) => folded(at(0, -92 + i * 12, petal(GOLD), 0.55, 36)))
  .join("");

const fiddle =
  rimmed(
    whole(ORANGE, "M0 -28C19 -30 22 -12 14 -5Q10 2 15 8C27 20 22 46 0 46"),
    whole(BROWN, "M0 -80L3 -80L4 4L0 4"),
  ) +
  folded(strip(INK, 1.7, "M9 6Q6 14 11 22")) +
  whole(INK, "M0 26L5 26L2 45L0 45") +
  strip(WHITE, 1, "M-1.3-58V26M1.3-58V26");

/**
 * What each holds upright in a fist at the origin.
 * @type {Record<string, string>}
 */
const HELD = {
  KH:
    staff(GOLD, -80) +
    at(0, -86, rimmed(tulip(GOLD, RED, WHITE)), 0.74) +
    rimmed(disc(RED, 0, -60, 5.5), disc(GOLD, 0, -30, 5)),
  KD:
    staff(GOLD, -50) +
    rimmed(at(0, -94, petal(GOLD), 0.55), wheat) +
    rimmed(folded(at(0, -30, petal(RED), 0.45, 100)), disc(RED, 0, -30, 3.5)),
  KC:
    staff(BROWN, -108) +
    beads(GOLD, 4, "M0-20V-84", 9) +
    rimmed(cut(STEEL, "M11-108V-95H-4Q-14-94-19-83Q-30-98-24-114Q-14-107 11-108")) +
    disc(RED, 0, -101, 2.5),
  KS:
    rimmed(whole(STEEL, "M0 -122L8 -106L7 -16L0 -16")) +
    strip(INK, 1.4, "M0-104V-22") +
    rimmed(whole(GOLD, "M0 -19L13 -19L20 -25Q24 -11 0 -11"), disc(GOLD, 0, 15, 5)),
  QH: posy(bloom(RED, PINK)),
  QD: posy(sunflower),
  QC: posy(at(0, 0, tulip(RED, GOLD, WINE), 0.88)),
  QS: posy(cornflower),
  JH:
    staff(BROWN, -70) +
    at(
      0,
      -88,
      rimmed(frill(RED, 15, 8, 13)) + frill(GOLD, 10, 8, 9) + at(0, 0, daisy(BLUE, WHITE), 0.3),
    ) +
    folded(strip(BLUE, 3, "M2-58Q14-48 9-34")),
  JD:
    staff(BROWN, -44) +
    strip(BROWN, 4, "M-20-45H6") +
    group("translate(-8 -47) scale(-.27 .3)", rooster(INK)),
  JC: at(0, -72, fiddle, 1, 180),
  JS:
    staff(BROWN, -100) +
    rimmed(whole(STEEL, "M0 -124Q11 -106 0 -96"), cut(RED, "M4-92H28L19-81 28-70H4Z")) +
    cut(WHITE, "M4-92H28L19-81H4Z"),
};

const IN_SHIRTSLEEVES = ["QH", "QC", "JH", "JD", "JS"];

/** @type {(sleeve: string) => string} */
const fist = (sleeve) =>
  rimmed(cut(sleeve, "M-10 14H10Q18 28 14 40H-20Q-18 24-10 14"), cut(WHITE, "M-9 8H9L12 18H-12Z")) +
  beads(RED, 3.2, "M-7.5 13.5H9", 5) +
  rimmed(cut(SKIN, "M-8-7Q0-12 8-8Q13 0 7 9H-7Q-12 1-8-7")) +
  strip("#c9825a", 1.3, "M-7-2.5H2M-7 3H2");

/** @type {Record<string, string>} */
const BELTS = { K: GOLD, Q: PINK, J: RED };

/**
 * The figure from the waist up, empty-handed.
 * @type {(card: string) => string}
 */
export const bust = (card) => (COSTUMES[card]?.() ?? "") + at(0, -101, HEADS[card]?.() ?? "");

/** @type {(card: string) => string} */
export function court(card) {
  const half =
    bust(card) + at(85, -42, HELD[card] + fist(IN_SHIRTSLEEVES.includes(card) ? WHITE : DRESS));
  const colour = BELTS[card.charAt(0)] ?? GOLD;
  const stitch = (/** @type {number} */ x) =>
    at(x, 0, whole(colour, "M0 -5L6 0L0 5")) + disc(WHITE, x + 9, 0, 1.6);
  return [
    half,
    group("rotate(180)", half),
    `<rect x="-106" y="-8" width="212" height="16" rx="8" fill="${INK}"/>`,
    folded(...[33, 51, 69, 87].map(stitch)),
    at(0, 0, frill(INK, 27, 12) + bloom(DRESS, WHITE), 0.64),
  ].join("");
}
