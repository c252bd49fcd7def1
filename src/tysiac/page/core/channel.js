// A list of listeners.

/** @template Value */
export class Channel {
  /** @type {Set<(value: Value) => unknown>} */
  #listeners = new Set();

  /**
   * @param {(value: Value) => unknown} listener
   * @param {AbortSignal} [signal] stops the listening
   */
  listen(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * One listener's fault is reported, and stops neither the others nor the sender.
   * @param {Value} value
   */
  tell(value) {
    for (const listener of [...this.#listeners]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
