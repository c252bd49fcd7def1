// Starts the second worker when there is a job for it, and ends it when it has none.
import { handInterpreter, newWorker } from "./interpreter.js";

/** A worker that has not answered for so long is dead. */
const QUIET_MS = 180_000;
/** It holds much memory, and starts again quickly where a snapshot can be kept. */
const IDLE_MS = isSecureContext ? 5000 : QUIET_MS;

export class SecondWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** In the order sent, which is the order of the answers. @type {((outcome: string | null) => void)[]} */
  #waiting = [];
  #timer = 0;

  /**
   * @param {string} job
   * @returns {Promise<string | null>} null if the worker dies of it twice
   */
  async run(job) {
    return (await this.#send(job)) ?? this.#send(job, true);
  }

  /** @param {string} job */
  #send(job, afresh = false) {
    this.#worker ??= this.#start(afresh);
    this.#worker.postMessage({ job });
    const outcome = new Promise((resolve) => this.#waiting.push(resolve));
    this.#endIfQuiet();
    return outcome;
  }

  /** @param {boolean} afresh */
  #start(afresh) {
    const worker = newWorker("second.js", afresh);
    handInterpreter(worker);
    worker.onmessage = ({ data }) => {
      this.#waiting.shift()?.(data);
      this.#endIfQuiet();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      console.error("The second worker died.", event.message);
      this.#end();
    };
    return worker;
  }

  #endIfQuiet() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(), this.#waiting.length > 0 ? QUIET_MS : IDLE_MS);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}
