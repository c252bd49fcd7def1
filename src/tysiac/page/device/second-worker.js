// Starts the second worker when there is a job for it, and ends it when it has long had none.

/** A worker that has said nothing for so long is either not needed or dead. */
const QUIET_MS = 180_000;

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
    return (await this.#send(job)) ?? this.#send(job);
  }

  /** @param {string} job */
  #send(job) {
    this.#endIfQuiet();
    this.#worker ??= this.#start();
    this.#worker.postMessage(job);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start() {
    const worker = new Worker(new URL("worker/second.js", import.meta.url), { type: "module" });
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
    this.#timer = setTimeout(() => this.#end(), QUIET_MS);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}
