// Twelve heads in their crowns, wreaths and hats, by card. Origin between the eyes.

import { bloom, daisy, fan, leaf, petal, tulip } from "../flowers.js";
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
  INK,
  LIME,
  ORANGE,
  PINK,
  RED,
  rimmed,
  SKY,
  strip,
  WHITE,
  WINE,
  whole,
} from "../shapes.js";
import { elder, plait, woman, youth } from "./faces.js";

const FLAX = "#e9b44c";
const AUBURN = "#b5532a";
const RAVEN = "#3b3040";
const SILVER = "#9c96a0";

/** @type {(colour: string, jewels: string) => string} */
const circlet = (colour, jewels) =>
  rimmed(whole(colour, "M0 -31Q18 -31 31 -27L30 -16Q16 -20 0 -20")) +
  folded(beads(jewels, 5.5, "M0-25.5Q16-25.5 29-22", 8.4));

/** @type {(colours: string[]) => string} */
const ribbons = (colours) =>
  folded(
    ...colours.map((colour, i) =>
      rimmed(at(26, -18, cut(colour, "M-5 0H5L7 72 0 66-7 72Z"), 1 - i * 0.03, -19 + i * 10)),
    ),
  );

const peacockFeather =
  leaf(GREEN, GREEN) + disc(GOLD, 0, -27, 9) + disc(SKY, 0, -26, 6.3) + disc(BLUE, 0, -25, 3.6);

/** @type {Record<string, () => string>} */
export const HEADS = {
  KH: () =>
    elder(WHITE, SILVER, "round") +
    rimmed(
      whole(DRESS, "M0 -54Q30 -54 30 -26L0 -26"),
      whole(GOLD, "M0 -60Q4 -42 11 -40Q19 -42 21 -55Q23 -40 29 -39Q35 -41 39 -50L31 -24L0 -24"),
      folded(disc(GOLD, 21, -56, 3.6), disc(GOLD, 39, -51, 3.6)),
      disc(GOLD, 0, -61, 4.4),
    ) +
    at(0, -32, petal(RED), 0.36) +
    folded(disc(GREEN, 20, -37, 2.8)) +
    circlet(WINE, WHITE),
  KD: () =>
    elder(AUBURN, "#6f2c14", "forked") +
    rimmed(whole(GOLD, "M0 -67L9 -44L20 -62L24 -42L39 -55L31 -24L0 -24")) +
    whole(RED, "M0 -52L4 -42L0 -34") +
    folded(cut(GREEN, "M18-48 20-39 15-34 14-41")) +
    circlet(GREEN, GOLD),
  KC: () =>
    elder("#d9d5d6", SILVER) +
    rimmed(
      folded(at(26, -28, fan(GOLD, [-34, 0, 34]), 0.66, 20)),
      at(0, -29, fan(GOLD, [-34, 34, 0]), 0.92),
      whole(GOLD, "M0 -40L30 -36L30 -24L0 -24"),
    ) +
    disc(RED, 0, -57, 3.6) +
    folded(disc(GREEN, 15, -52, 3), disc(RED, 33, -47, 2.6)) +
    circlet(RED, WHITE),
  KS: () =>
    elder(RAVEN, SILVER, "pointed") +
    rimmed(whole(GOLD, "M0 -58C20 -58 31 -46 31 -26L0 -26"), at(0, -61, frill(GOLD, 3.4, 4, 4.5))) +
    folded(
      cut(DRESS, "M3-53Q12-53 16-34H3ZM14-52Q25-47 27-34H21Q19-45 14-52"),
      disc(WHITE, 8, -42, 2.2),
    ) +
    rimmed(whole(WHITE, "M0 -35Q20 -35 33 -31Q40 -23 33 -15Q18 -19 0 -19")) +
    folded(...[0, 13, 26].map((x) => at(x, -32 + x / 9, petal(INK), 0.24, 180))),

  QH: () =>
    ribbons([RED, SKY, GREEN]) +
    woman(FLAX) +
    folded(plait(FLAX, RED)) +
    rimmed(whole(GOLD, "M0 -66L8 -50L19 -60L22 -36L0 -36")) +
    folded(
      at(28, -30, leaf(), 0.52, 42),
      at(33, -17, daisy(SKY, WHITE), 0.33),
      at(21, -31, bloom(PINK, WHITE, RED), 0.44),
    ) +
    at(0, -37, frill(INK, 26, 12) + bloom(RED, PINK), 0.52),
  QD: () =>
    ribbons([RED, GREEN, PINK]) +
    woman(BROWN) +
    rimmed(whole(WINE, "M0 -62C26 -62 42 -46 32 -14Q18 -27 0 -27")) +
    folded(
      beads(INK, 10, "M0-62C26-62 42-46 33-17", 9.6),
      beads(GOLD, 6.5, "M0-62C26-62 42-46 33-17", 9.6),
      at(18, -48, daisy(SKY, WHITE), 0.25),
      at(27, -35, daisy(GOLD, RED), 0.22),
      at(15, -36, daisy(PINK, WHITE), 0.2),
    ) +
    at(0, -44, tulip(ORANGE, GOLD, RED), 0.4) +
    folded(beads(WHITE, 5, "M0-26Q18-26 30-13", 5.6)),
  QC: () =>
    rimmed(whole(DRESS, "M0 -42C30 -42 42 -18 40 6C39 24 26 36 12 42L24 58Q8 58 0 46")) +
    folded(
      at(33, 4, daisy(PINK, RED), 0.19),
      at(27, 23, daisy(WHITE), 0.16),
      at(33, -7, leaf(LIME), 0.22, -10),
      at(12, 50, daisy(GOLD, WINE), 0.12),
    ) +
    woman(AUBURN) +
    rimmed(whole(DRESS, "M0 35Q12 34 20 26Q18 40 0 43"), disc(DRESS, 0, 42, 5)) +
    rimmed(
      whole(GOLD, "M0 -60Q5 -46 11 -46Q18 -47 23 -55L20 -31Q10 -35 0 -35"),
      disc(WHITE, 0, -62, 3.4),
      folded(disc(WHITE, 24, -57, 3)),
    ) +
    disc(GREEN, 0, -43, 3.6) +
    folded(disc(RED, 14, -40, 2.3)),
  QS: () =>
    rimmed(whole(WHITE, "M0 -20L36 -10Q38 24 52 48L0 48")) +
    folded(beads(SKY, 3, "M33 10Q35 30 43 44", 7)) +
    rimmed(whole(GOLD, "M0 -68C10 -54 46 -58 44 -20Q42 -6 28 4L0 0")) +
    whole(DRESS, "M0 -60C12 -49 40 -52 38 -20Q36 -10 26 -3L0 0") +
    at(0, -44, tulip(WHITE, PINK), 0.26) +
    folded(at(19, -39, daisy(PINK, WHITE), 0.19), at(31, -26, daisy(WHITE, RED), 0.15)) +
    woman(RAVEN) +
    plait(RAVEN, RED) +
    folded(beads(WHITE, 5, "M0-30Q22-30 28-6", 5.8)),

  JH: () =>
    youth(BROWN) +
    at(
      0,
      0,
      rimmed(whole(DRESS, "M0 -56L39 -48L28 -26L0 -26")) +
        strip(WINE, 2, "M0-54V-32M-35-46 0-42 35-46") +
        rimmed(whole(RAVEN, "M0 -33L29 -31Q33 -24 29 -18L0 -21")) +
        folded(beads(SILVER, 2, "M0-27 28-25", 5)) +
        at(22, -29, peacockFeather, 0.86, 12) +
        at(22, -28, daisy(GOLD, RED), 0.25),
      1,
      5,
    ),
  JD: () =>
    youth(FLAX) +
    at(
      0,
      0,
      rimmed(whole(RAVEN, "M0 -60Q18 -60 25 -57L27 -29Q40 -29 45 -25Q36 -18 0 -20")) +
        whole(DRESS, "M0 -45L26 -44L27 -30L0 -30") +
        folded(beads(WHITE, 3.6, "M0-37.5H25", 7.5), strip(GOLD, 2, "M0-45 25-44")) +
        at(22, -43, leaf(), 0.45, 30) +
        at(22, -41, daisy(RED, WHITE), 0.3),
      1,
      -5,
    ),
  JC: () =>
    youth(AUBURN) +
    at(
      0,
      0,
      at(
        19,
        -32,
        rimmed(cut(WHITE, "M0 0C-8-16-2-30 10-38C14-22 10-8 0 0")) + cut(INK, "M1-29 10-38 12-24Z"),
        1,
        8,
      ) +
        rimmed(whole(RAVEN, "M0 -53C18 -53 26 -44 28 -31Q42 -26 46 -14Q26 -22 0 -21")) +
        strip(RED, 8, "M-25-32Q0-38 25-32") +
        folded(beads(WHITE, 4.6, "M0-35Q14-35 26-32", 6.2)),
      1,
      4,
    ),
  JS: () =>
    youth(RAVEN, true) +
    rimmed(
      cut(RED, "M-18-54C0-72 38-66 42-28L28-34Z"),
      at(42, -30, fan(GOLD, [165, 195, 180]), 0.4),
    ) +
    rimmed(whole("#8d8793", "M0 -56Q20 -57 29 -52Q34 -36 30 -19Q16 -22 0 -22")) +
    [-48, -39, -30]
      .map((y, row) =>
        folded(
          strip(RAVEN, 1.5, `M${row % 2 ? 6 : 1} ${y}${"q3 5 6 0m4 0".repeat(row % 2 ? 2 : 3)}`),
        ),
      )
      .join(""),
};
