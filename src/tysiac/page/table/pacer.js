// Shows the server's states one after another, slowly enough to follow. Every state is whole, so
// any pause can be cut short and any number of states dropped without changing what is true.
import { momentLength, momentOf, pauseBetween } from "./pace.js";

/** @typedef {import("../core/types.js").State} State */
/**
 * @typedef {object} Stage
 * @property {(state: State, moment: import("./pace.js").Moment) => void} show
 * @property {() => void} endMoment
 * @property {() => void} rest called when nothing is left to show
 */

export class Pacer {
  /** @type {State[]} */
  #queue = [];
  /** @type {State | null} */
  #shown = null;
  #shownAt = 0;
  /** When the moment on the cloth ends, or null when there is none. @type {number | null} */
  #momentEnds = null;
  #holds = new Set();
  #timer = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get held() {
    return this.#holds.size > 0;
  }

  get resting() {
    return this.#queue.length === 0 && this.#momentEnds === null;
  }

  /** @param {State} state */
  add(state) {
    this.#queue.push(state);
    this.#schedule();
  }

  /** Forgets what was waiting, and shows this state now. @param {State} state */
  jumpTo(state) {
    this.#queue = [state];
    this.#momentEnds = null;
    this.#step();
  }

  /** Ends the pause that is running. */
  skip() {
    if (!this.resting && !this.held) this.#step();
  }

  catchUp() {
    while (!this.resting && !this.held) this.#step();
  }

  /** Keeps what is on the cloth there until the returned function is called. */
  hold() {
    const hold = {};
    this.#holds.add(hold);
    clearTimeout(this.#timer);
    return () => {
      if (!this.#holds.delete(hold)) return;
      this.#schedule();
      if (this.resting) this.#stage.rest();
    };
  }

  stop() {
    this.#queue = [];
    this.#momentEnds = null;
    clearTimeout(this.#timer);
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.resting || this.held) return;
    // Timers crawl in a hidden tab.
    if (document.hidden) queueMicrotask(() => this.skip());
    else this.#timer = setTimeout(() => this.#step(), this.#due - performance.now());
  }

  get #due() {
    const next = this.#queue[0];
    const pause = this.#shown && next ? pauseBetween(this.#shown, next) : 0;
    return this.#momentEnds ?? this.#shownAt + pause;
  }

  #step() {
    this.#shownAt = performance.now();
    try {
      // What would be seen for no time is passed at once, and so is never drawn.
      do {
        if (this.#momentEnds === null) this.#showNext();
        else this.#endMoment();
      } while (!this.resting && !this.held && this.#due <= this.#shownAt);
    } finally {
      this.#schedule();
    }
    if (this.resting) this.#stage.rest();
  }

  #endMoment() {
    this.#momentEnds = null;
    this.#stage.endMoment();
  }

  #showNext() {
    const state = this.#queue.shift();
    if (!state) return;
    const moment = momentOf(state);
    this.#shown = state;
    if (moment) this.#momentEnds = this.#shownAt + momentLength(moment, state);
    this.#stage.show(state, moment);
  }
}
