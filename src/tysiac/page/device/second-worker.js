// Starts the second worker when there is a job for it, and ends it when it has none.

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
    return (await this.#send(job)) ?? this.#send(job, "afresh");
  }

  /** @param {string} job */
  #send(job, name = "") {
    this.#worker ??= this.#start(name);
    this.#worker.postMessage(job);
    const outcome = new Promise((resolve) => this.#waiting.push(resolve));
    this.#endIfQuiet();
    return outcome;
  }

  /** @param {string} name */
  #start(name) {
    const script = new URL("worker/second.js", import.meta.url);
    const worker = new Worker(script, { type: "module", name });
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
