// Flowers, leaves and the rooster. Flowers are centred on the origin; leaves grow up from it.
import {
  around,
  at,
  BLUE,
  beads,
  cut,
  disc,
  folded,
  frill,
  GOLD,
  GREEN,
  group,
  INK,
  LIME,
  ORANGE,
  PINK,
  RED,
  SKY,
  strip,
  WHITE,
  WINE,
  whole,
} from "./shapes.js";

/**
 * A round flower of radius 30, in layers from the outside in.
 * @type {(outer: string, middle: string, inner?: string) => string}
 */
export const bloom = (outer, middle, inner = GOLD) =>
  frill(outer, 24, 12) + frill(middle, 15, 8) + frill(inner, 8, 8, 5) + disc(outer, 0, 0, 4.5);

/**
 * The same size, but plain enough to be cut very small.
 * @type {(petals: string, eye?: string) => string}
 */
export const daisy = (petals, eye = GOLD) => frill(petals, 21, 6) + disc(eye, 0, 0, 10);

/** @type {(outer: string, middle: string, inner?: string) => string} */
export const tulip = (outer, middle, inner = GOLD) =>
  whole(middle, "M0 -36Q19 -20 14 2L0 12") +
  whole(inner, "M0 -24Q9 -14 6 0L0 6") +
  whole(outer, "M0 4C4 -14 18 -26 34 -22C22 -12 32 28 0 28") +
  folded(cut(middle, "M5 19C5 4 10-8 21-14C16-2 20 15 5 19"));

/**
 * A feathered leaf, 50 long.
 * @type {(outer?: string, inner?: string) => string}
 */
export const leaf = (outer = GREEN, inner = LIME) =>
  whole(outer, "M0 0Q12 -4 15 -17L10 -15Q15 -21 14 -29L9 -25Q12 -32 9 -40L6 -36Q5 -45 0 -51") +
  whole(inner, "M0 -5Q10 -18 0 -38");

/**
 * A drop, 40 long, that widens away from the origin.
 * @type {(colour: string) => string}
 */
export const petal = (colour) => whole(colour, "M0 0C3 -14 9 -22 9 -31C9 -37 4 -40 0 -40");

/** @type {(colour: string, angles: number[]) => string} */
export const fan = (colour, angles) => angles.map((a) => at(0, 0, petal(colour), 1, a)).join("");

export const sunflower =
  frill(ORANGE, 20, 14, 13) +
  at(0, 0, frill(GOLD, 17, 14, 11), 1, 13) +
  disc(INK, 0, 0, 13) +
  around(8, disc(GOLD, 0, 8, 1.6)) +
  disc(RED, 0, 0, 3.5);

export const cornflower =
  around(7, whole(BLUE, "M0 0L12 -28L5 -25L0 -33"), whole(SKY, "M0 -6L4 -21L0 -24")) +
  disc(WINE, 0, 0, 9) +
  disc(GOLD, 0, 0, 4);

/** @type {(base: string, colour: string, spots: string) => string} */
const sickle = (base, colour, spots) =>
  cut(base, "M10 4C16-60-6-124-56-124C-84-124-100-102-98-78C-76-112-24-96-10 6Z") +
  cut(colour, "M3-14C5-66-14-118-56-118C-72-118-84-110-89-98C-56-116-12-92 3-14Z") +
  beads(spots, 4.5, "M-58-111Q-30-108-15-78", 10);

/**
 * Faces right, stands on the origin and is about 210 tall. `base` is the paper he is cut from.
 * @type {(base: string) => string}
 */
export function rooster(base) {
  const tail = [
    [BLUE, SKY],
    [GREEN, GOLD],
    [ORANGE, WHITE],
    [WINE, PINK],
    [RED, GOLD],
  ].map(([colour = "", spots = ""], i) =>
    at(-30, -80, sickle(base, colour, spots), 0.62 + i * 0.1, -72 + i * 21),
  );
  const leg = strip(GOLD, 5, "M0-44V-6L15 0M0-6-11 0M0-6 3 1M0-20-7-17");
  const hackle =
    "M17-132Q14-114 4-102L20-106 22-90 35-101 44-86 51-102 66-92 65-107 76-106Q70-126 61-142Z";
  return [
    ...tail,
    at(0, 0, leg),
    at(26, 0, leg, 1, -6),
    at(39, -166, fan(RED, [-72, -40, -8, 24]), 0.98),
    cut(GOLD, "M56-170 79-162 58-153Z"),
    at(57, -157, fan(RED, [150, 178]), 0.68),
    cut(
      base,
      "M38-180C52-181 60-171 60-159C60-140 79-126 79-98C79-62 50-38 12-38C-26-38-48-66-52-106C-30-92 5-92 13-120C19-140 16-177 38-180Z",
    ),
    cut(ORANGE, hackle),
    cut(
      GOLD,
      "M20-146Q19-130 14-118L27-123 31-109 41-121 50-108 54-123 66-119Q59-136 55-148Q38-138 20-146Z",
    ),
    disc(base === INK ? WHITE : GOLD, 44, -164, 7),
    disc(INK, 45, -164, 3.6),
    group(
      "translate(36 -72)",
      at(0, 0, fan(RED, [-112, -96, -80]), 1.7),
      at(0, 0, fan(PINK, [-114, -96, -78]), 1.2),
      at(0, 0, fan(WINE, [-118, -96, -74]), 0.75),
    ),
    at(36, -72, bloom(BLUE, SKY, WHITE), 0.55),
    beads(GREEN, 5, "M69-88Q62-52 20-46", 10),
  ].join("");
}
