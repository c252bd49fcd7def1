// Cut-outs for the screens around the cards.
import { h } from "../core/dom.js";
import { bloom, daisy, leaf, petal, rooster, sunflower, tulip } from "./flowers.js";
import { addressOf, image } from "./image.js";
import {
  around,
  at,
  BLUE,
  beads,
  CREAM,
  disc,
  folded,
  frill,
  GOLD,
  GREEN,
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

const LEAF = leaf(LIME, GREEN);

/** @type {(name: string, viewBox: string, pieces: () => string[]) => HTMLImageElement} */
const ornament = (name, viewBox, pieces) =>
  image(name, "ornament", viewBox, () => pieces().join(""));

/** Two roosters at the tree of life, to lie on the cloth. */
export const homeOrnament = () =>
  ornament("tree", "-320 -310 640 320", () => [
    strip(LIME, 6, "M0-10V-240"),
    folded(
      strip(
        LIME,
        4,
        "M0-176C30-186 62-200 78-244M0-112Q34-120 44-150M0-40Q30-44 44-70M0-2H250Q284-2 290-30",
      ),
      at(0, -204, LEAF, 0.9, 44),
      at(52, -206, LEAF, 0.8, 88),
      at(0, -136, LEAF, 0.6, 30),
      at(0, -72, LEAF, 0.8, 50),
      at(20, -4, LEAF, 0.9, 66),
      at(206, -3, LEAF, 0.7, 62),
      at(100, -264, LEAF, 0.7, 80),
      at(82, -256, tulip(ORANGE, GOLD, RED), 0.9, 20),
      at(45, -154, bloom(SKY, BLUE, WHITE), 0.66),
      at(52, -76, daisy(PINK, WHITE), 0.42),
      at(290, -34, tulip(RED, PINK), 0.6, 6),
      at(-154, -6, rooster(CREAM), 1.02),
    ),
    at(0, -262, frill(CREAM, 27, 12) + bloom(RED, PINK), 1.34),
    at(0, -104, sunflower, 0.62),
    at(0, -24, tulip(RED, GOLD, WINE), 0.9),
  ]);

/** A round cut-out in the colour of the text around it. */
export function rosette() {
  const paper = "currentColor";
  const cup = whole(paper, "M0 -97Q6 -90 4 -82Q9 -90 16 -89C11 -84 15 -68 1.2 -67L1.2 -40L0 -40");
  const picture = ornament("rosette", "-100 -100 200 200", () => [
    around(
      8,
      cup,
      folded(at(2, -46, leaf(paper, "none"), 0.42, 46)),
      at(0, 0, at(0, -78, frill(paper, 5.5, 6)) + disc(paper, 0, -92, 2), 1, 22.5),
    ),
    around(24, disc(paper, 0, -37, 2)),
    around(12, at(0, -8, petal(paper), 0.58)),
    disc(paper, 0, 0, 6),
  ]);
  return h("span.ornament.stencil", { "--stencil": `url("${addressOf(picture)}")` });
}

/** A rule of flowers to go under a heading. */
export const divider = () =>
  ornament("divider", "-240 -30 480 60", () => [
    folded(
      strip("#5d9f48", 3, "M0 0H170"),
      at(34, 0, LEAF, 0.7, 58),
      at(34, 0, LEAF, 0.7, 122),
      at(116, 0, LEAF, 0.5, 54),
      at(116, 0, LEAF, 0.5, 126),
      at(94, 0, daisy(SKY, WHITE), 0.46),
      at(172, 0, tulip(ORANGE, GOLD, RED), 0.52, 90),
      beads(GOLD, 6, "M204 0H234", 14),
    ),
    at(0, 0, bloom(RED, PINK), 0.92),
  ]);

/** A ring of flowers whose middle three fifths are empty. */
export const wreath = () =>
  ornament("wreath", "-100 -100 200 200", () => [
    around(
      4,
      ...[22.5, 67.5].map((angle) =>
        at(
          0,
          0,
          folded(at(2, -78, LEAF, 0.42, 60), at(2, -78, LEAF, 0.36, 125)) +
            at(0, -78, daisy(GOLD, RED), 0.24),
          1,
          angle,
        ),
      ),
      at(0, -79, bloom(RED, PINK), 0.62),
      at(0, 0, at(0, -79, bloom(SKY, BLUE, WHITE), 0.5), 1, 45),
    ),
  ]);
