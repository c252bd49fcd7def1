// Heads without their hats. The origin is between the eyes, and the chin is 34 below.
import {
  at,
  cut,
  disc,
  folded,
  INK,
  PINK,
  RED,
  rimmed,
  SKIN,
  strip,
  WHITE,
  whole,
} from "../shapes.js";

const SHADE = "#c9825a";
const NECK = rimmed(whole("#efbf94", "M0 20L10 20L12 38L0 46"));
const EARS = rimmed(folded(disc(SKIN, 26, 4, 5)));
const LIP = "#a8322f";

/**
 * Kings glance right and queens left, so a marriage in the hand look at each other.
 * @type {(glance: number) => string}
 */
const eyes = (glance) =>
  folded(cut(WHITE, "M5 1Q11-6 18 1Q11 6 5 1")) +
  disc(INK, glance - 11.3, 0, 3.3) +
  disc(INK, glance + 11.3, 0, 3.3) +
  folded(strip(INK, 1.9, "M5 1Q11-6.5 18.5 1"));

/** @type {(jaw: number, glance: number, brows: string) => string} */
const face = (jaw, glance, brows) =>
  rimmed(whole(SKIN, `M0 -30C18 -30 25 -20 25 0C25 ${jaw} 12 33 0 33`)) +
  folded(disc("#f6a79c", 15.5, 13, 6), brows) +
  eyes(glance) +
  strip(SHADE, 1.8, "M-4 13Q0 16.5 4 13");

/** @type {Record<string, string>} */
const BEARDS = {
  round: "M0 19Q16 18 21 10L26 2Q34 14 30 24Q33 36 23 41Q22 52 11 52Q7 59 0 59",
  forked: "M0 19Q16 18 21 10L26 2C34 22 26 48 12 60Q3 56 0 48",
  pointed: "M0 19Q16 18 21 10L26 2Q33 18 27 33L24 31Q23 44 15 51L13 47Q9 59 0 66",
};

/**
 * A king's head. Without a beard, he has the long moustache of the mountains.
 * @type {(hair: string, lines: string, beard?: string) => string}
 */
export function elder(hair, lines, beard) {
  const outline = BEARDS[beard ?? ""];
  const moustache = outline
    ? "M0 16C9 11 13 21 27 15C24 28 8 28 0 21"
    : "M0 16C12 11 21 20 21 43C16 30 10 24 0 22";
  return [
    rimmed(whole(hair, "M0 -30L27 -28Q36 -18 35 -6Q43 2 38 11Q44 24 31 28L0 28")),
    folded(strip(lines, 1.6, "M30-14Q29-4 33 3M32 11Q36 19 31 22")),
    NECK,
    face(24, 1.7, strip(hair === WHITE ? lines : hair, 3.6, "M5-8Q12-13 20-8")),
    outline ? rimmed(whole(hair, outline)) : "",
    outline
      ? folded(strip(lines, 1.6, "M7 36Q10 42 7 49M16 32Q19 37 15 44M25 24Q26 29 23 33"))
      : "",
    whole(RED, "M0 23L6 24Q4 30 0 30"),
    `<g stroke="${INK}" stroke-width="2.6" paint-order="stroke">${whole(hair, moustache)}</g>`,
  ].join("");
}

/** @type {(hair: string) => string} */
export const woman = (hair) =>
  NECK +
  face(19, -1.7, strip(INK, 1.4, "M5-8Q12-13 19-8M18 0 21-2")) +
  whole(RED, "M0 21Q3 18 8 22Q4 28 0 27") +
  strip(PINK, 0.9, "M-5 22.5H5") +
  rimmed(whole(hair, "M0 -34C20 -34 31 -22 28 3C22 -12 8 -12 0 -23"));

/**
 * A plait that hangs over the right shoulder, tied with a ribbon.
 * @type {(hair: string, ribbon: string) => string}
 */
export function plait(hair, ribbon) {
  const twist = rimmed(cut(hair, "M0 9C-11 3-9-8 0-8C9-8 11 3 0 9"));
  const twists = [5, 4, 3, 2, 1, 0].map((i) =>
    at(28 + i * 1.9, 7 + i * 10, twist, 0.9, i % 2 ? 18 : -34),
  );
  return rimmed(at(39, 66, whole(ribbon, "M0 -4L8 12L2 10L0 14"), 1, -8)) + twists.join("");
}

/** @type {(hair: string, whiskers?: boolean) => string} */
export const youth = (hair, whiskers = false) =>
  rimmed(whole(hair, "M0 -30L26 -28Q36 -10 33 10Q32 20 22 20L0 20")) +
  NECK +
  EARS +
  face(24, 0, strip(INK, 2.2, "M5-8Q12-12 19-8")) +
  (whiskers ? strip(LIP, 2.2, "M-4 26Q0 28 4 26") : strip(LIP, 2.2, "M-7 21Q0 26 7 21")) +
  (whiskers ? whole(INK, "M0 18Q5 15 10 19Q15 21 19 16Q17 25 8 23L0 21") : "") +
  rimmed(cut(hair, "M-27-2-26-26H26L27-2Q20-8 19-18Q10-12 2-19Q-8-12-19-17Q-20-8-27-2"));
