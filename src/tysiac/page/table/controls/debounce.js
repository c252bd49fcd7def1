// Keeps one gesture from counting twice, or from landing on a button that has only just appeared.
import { paced } from "../../core/settings/settings.js";

const SETTLE_MS = 400;

export class Debounce {
  #meaning = "";
  #until = 0;
  #timer = 0;
  #onSettled;

  /** @param {() => void} onSettled */
  constructor(onSettled) {
    this.#onSettled = onSettled;
  }

  get settled() {
    return performance.now() >= this.#until;
  }

  /** @param {string} meaning what the controls on screen would do */
  watch(meaning) {
    if (meaning === this.#meaning) return;
    const wait = paced(SETTLE_MS) && SETTLE_MS;
    this.#meaning = meaning;
    this.#until = performance.now() + wait;
    clearTimeout(this.#timer);
    if (wait) this.#timer = setTimeout(this.#onSettled, wait + 1);
  }

  /**
   * A click handler that ignores hasty taps and the second half of a double-click.
   * @param {() => unknown} action
   * @returns {(event: MouseEvent) => void}
   */
  once(action) {
    return (event) => {
      if (this.settled && event.detail <= 1) action();
    };
  }
}
