// The card table of a game, a review and a retry. It draws a position and reports presses.
// It knows no connection and no rules, and drawing the same position twice changes nothing.
import { fill, h, loadStyle } from "../core/dom.js";
import { felt } from "./felt.js";
import { watchGestures } from "./gestures.js";
import { hand } from "./hand.js";
import { animateChange } from "./motion.js";
import { seatView } from "./seats.js";

const STYLES = [
  ...["layout", "cards", "seats", "seat-sizes", "felt", "trick", "calls", "plaques"],
  ...["marriage", "tags", "narrow"],
];

/** @param {string[]} more "compact", for a board that shares the screen */
export function loadBoardStyles(...more) {
  const names = [...STYLES, ...more];
  return Promise.all(
    names.map((name) => loadStyle(new URL(`styles/${name}.css`, import.meta.url))),
  );
}

export class Board {
  element;
  /** Holds the cards that are flying off. A compact board only slides those that stay. */
  #ghosts;
  #listener;
  #ready = false;

  /**
   * @param {"table" | "compact"} layout the whole screen, or a part of it
   * @param {import("./types.js").Listener} listener
   */
  constructor(layout, listener) {
    this.element = h(`div.board.${layout}`);
    this.#ghosts = layout === "table" ? h("div.ghosts") : null;
    this.#listener = listener;
    watchGestures(this.element, { ready: () => this.#ready, press: listener.onCard });
  }

  /**
   * @param {import("./types.js").Position} position
   * @param {import("./types.js").Extras} [extras]
   */
  draw(position, extras) {
    this.describe(position, extras)();
  }

  /**
   * The first half of drawing, which leaves the page as it is.
   * @param {import("./types.js").Position} position
   * @param {import("./types.js").Extras} [extras]
   * @returns {() => void} the second half
   */
  describe(position, extras = {}) {
    this.#ready = position.ready ?? false;
    const drawing = { ...position, listener: this.#listener, extras };
    const [mine, ...others] = position.seats.map((seat) => seatView(seat, drawing));
    const middle = [h("div.opponents", others), felt(drawing), hand(drawing)];
    const attributes = { "data-players": position.seats.length, ...extras.attributes };
    const draw = () =>
      fill(this.element, attributes, extras.above, middle, extras.below, mine, this.#ghosts);
    return () => {
      // Measuring now keeps the layout out of the task that paints.
      if (extras.still) draw().getBoundingClientRect();
      else animateChange(this.element, this.#ghosts, draw);
    };
  }
}
