// Folk dress from the waist (y = 0) to the neck (y = -66), by card: Kraków for hearts, Łowicz
// for diamonds, the Tatras for clubs and the eastern plains for spades.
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

const BLACK = "#332a38";

/** @type {(colour: string) => string} */
const mantle = (colour) =>
  rimmed(whole(colour, "M0 -70L24 -70C44 -62 66 -56 80 -40Q96 -22 100 0L0 0"));

/** @type {(colour: string) => string} */
const sleeves = (colour) =>
  rimmed(whole(colour, "M0 -60L14 -65Q32 -58 50 -53C78 -48 96 -28 98 0L0 0"));

/** @type {(colour: string) => string} */
const bodice = (colour) =>
  rimmed(
    whole(WHITE, "M0 -60L14 -65L30 -58L30 -20L0 -20"),
    whole(colour, "M0 -28Q22 -30 28 -59L46 -54Q44 -30 50 0L0 0"),
  );

/** @type {(colour: string) => string} */
const waistcoat = (colour) => rimmed(folded(cut(colour, "M17-63 51-53Q48-26 56 0H8Q6-34 17-62")));

/** @type {(colour: string) => string} */
const lapels = (colour) =>
  rimmed(folded(cut(colour, "M18-70Q40-68 56-56Q44-30 38 0H16Q22-34 18-70")));

/** @type {(colour: string) => string} */
const necklace = (colour) =>
  folded(
    beads(colour, 6, "M0-53Q12-54 15-61", 5.6),
    beads(colour, 6.5, "M0-46Q16-47 21-60", 6),
    beads(colour, 7, "M0-38.5Q18-39 25-54", 6.6),
  );

/** @type {(tie: string) => string} */
const collar = (tie) =>
  rimmed(folded(cut(WHITE, "M0-55 13-68 20-60 11-48Z")), at(0, -54, fan(tie, [160, 200]), 0.5)) +
  disc(tie, 0, -54, 4);

/** @type {(colours: string[]) => string} */
const stripes = (colours) =>
  folded(
    ...colours.map((colour, i) =>
      strip(
        colour,
        i % 2 ? 2.5 : 6,
        `M${47 + i * 4.6} ${-52 + i * 2.6}Q${56 + i * 6.4} ${-30 + i} ${58 + i * 6.9} 0`,
      ),
    ),
  );

/** @type {(flower: string) => string} */
const embroidery = (flower) =>
  folded(at(68, -27, leaf(), 0.44, -32), at(71, -26, leaf(), 0.44, 150), at(69, -27, flower, 0.38));

const ermine = folded(
  ...[
    [38, -60],
    [30, -46],
    [39, -40],
    [28, -26],
  ].map(([x = 0, y = 0]) => at(x, y, petal(INK), 0.24, 180)),
);
const tassel = at(0, 0, fan(GOLD, [150, 180, 210]), 0.3) + disc(WHITE, 0, 0, 3);
const crossStitch = cut(RED, "M0-6 6 0 0 6-6 0Z") + cut(INK, "M0-2.5 2.5 0 0 2.5-2.5 0Z");
const parzenica =
  folded(strip(RED, 2.6, "M0 14C-4 2 13 6 11-2C9-7 3-4 6 0")) +
  at(0, -1, fan(BLUE, [-36, 0, 36]), 0.42) +
  disc(RED, 0, 0, 3);

/** @type {Record<string, () => string>} */
export const COSTUMES = {
  KH: () =>
    mantle(DRESS) +
    whole(BLUE, "M0 -60L22 -60L22 0L0 0") +
    folded(beads(GOLD, 5, "M0-24Q10-24 18-32", 6)) +
    lapels(WHITE) +
    ermine +
    embroidery(bloom(GOLD, WHITE, RED)),
  KD: () =>
    mantle(DRESS) +
    stripes([GREEN, WHITE, WINE, GOLD, GREEN, WHITE]) +
    whole(WINE, "M0 -60L22 -60L22 0L0 0") +
    lapels(BLACK) +
    folded(beads(GOLD, 5.5, "M42-56Q30-34 27-8", 10)) +
    strip(GOLD, 2.5, "M-14-34H14M-14-26H14"),
  KC: () =>
    mantle(DRESS) +
    whole(WHITE, "M0 -66L22 -66L22 0L0 0") +
    lapels(BROWN) +
    folded(
      strip(GOLD, 2.4, "M36-60 44-53 31-47 39-39 27-33 34-25 24-19 31-11"),
      at(68, -26, tulip(WHITE, RED), 0.5, 14),
    ) +
    collar(RED) +
    rimmed(at(0, -38, whole(GOLD, "M0 -13L11 0L0 13"))) +
    disc(RED, 0, -38, 3.5),
  KS: () =>
    mantle(DRESS) +
    whole(RED, "M0 -60L22 -60L22 0L0 0") +
    embroidery(daisy(SKY, WHITE)) +
    rimmed(whole(GOLD, "M0 -70L26 -70Q46 -64 60 -55Q44 -20 0 -20")) +
    folded(
      beads(WINE, 3, "M0-24Q40-24 55-54", 6),
      disc(RED, 39, -52, 5.5),
      disc(GREEN, 25, -38, 5),
      disc(WHITE, 38, -53, 1.8),
    ),

  QH: () =>
    sleeves(WHITE) +
    embroidery(bloom(RED, PINK)) +
    bodice(DRESS) +
    necklace(RED) +
    folded(beads(GOLD, 3.4, "M0-23Q22-25 30-46", 6), at(33, -17, daisy(WHITE), 0.24)),
  QD: () =>
    sleeves(DRESS) +
    stripes([GREEN, WHITE, WINE, GOLD, GREEN]) +
    bodice(BLACK) +
    necklace(ORANGE) +
    folded(at(34, -28, leaf(), 0.4, 8), at(33, -22, bloom(RED, PINK), 0.36)),
  QC: () =>
    sleeves(WHITE) +
    folded(
      strip(RED, 2.5, "M54-50Q66-30 66 0"),
      beads(GREEN, 4.5, "M64-44Q75-26 75 0", 8),
      strip(RED, 2.5, "M75-36Q84-20 84 0"),
    ) +
    bodice(DRESS) +
    necklace(RED) +
    folded(at(34, -24, tulip(GOLD, RED, WHITE), 0.36, 10), beads(WHITE, 3, "M36-50V-40", 5)),
  QS: () =>
    sleeves(DRESS) +
    embroidery(daisy(WHITE, RED)) +
    bodice(WINE) +
    necklace(BLUE) +
    folded(strip(GOLD, 4, "M0-24Q24-26 31-54"), at(35, -18, daisy(GOLD, WHITE), 0.22)),

  JH: () =>
    sleeves(WHITE) +
    folded(strip(RED, 3, "M60-46Q70-26 70 0"), beads(RED, 5, "M70-38Q80-22 80 0", 9)) +
    waistcoat(DRESS) +
    folded(
      strip(BLUE, 4, "M19-57Q10-34 11 0"),
      at(36, -46, tassel),
      at(27, -30, tassel),
      at(43, -27, tassel),
    ) +
    collar(RED),
  JD: () =>
    sleeves(WHITE) +
    embroidery(daisy(RED)) +
    waistcoat(DRESS) +
    folded(
      strip(GREEN, 5, "M30-56Q25-30 27 0"),
      strip(GOLD, 2.5, "M37-54Q33-30 35 0"),
      strip(WINE, 5, "M44-52Q41-30 45 0"),
      beads(INK, 4, "M17-42 15-10", 9),
    ) +
    collar(GREEN),
  JC: () =>
    sleeves(DRESS) +
    folded(beads(LIME, 5, "M62-42Q74-26 76 0", 9)) +
    whole(BROWN, "M0 -58L18 -58L18 0L0 0") +
    waistcoat(WHITE) +
    folded(at(31, -30, parzenica, 0.95)) +
    collar(RED),
  JS: () =>
    sleeves(WHITE) +
    folded(at(62, -39, crossStitch), at(70, -28, crossStitch), at(76, -16, crossStitch)) +
    rimmed(folded(cut(DRESS, "M20-61 51-54Q48-26 56 0H15Z"))) +
    folded(strip(GOLD, 3, "M22-45H40M21-33H40M20-21H41"), beads(GOLD, 6, "M41-45V-20", 12)) +
    at(0, -44, crossStitch) +
    at(0, -31, crossStitch) +
    strip(RED, 5, "M-13-62Q0-50 13-62"),
};
