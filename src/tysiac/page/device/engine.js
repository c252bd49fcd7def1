// The worker that runs the app: starting it, watching it, and starting it again if it dies.
import { Channel } from "../core/channel.js";
import { StartError } from "./downloads.js";
import { arrival, handInterpreter, newWorker } from "./interpreter.js";
import { SecondWorker } from "./second-worker.js";

/**
 * What the worker says, or this module says of it.
 * @typedef {{type: "opened", empty: boolean}
 *   | {type: "refused", fault: string}
 *   | {type: "stored"}
 *   | {type: "loading", bytes: number, total: number}
 *   | {type: "progress", percent: number}
 *   | {type: "whole" | "alive" | "died"}
 *   | {type: "ready", fromSnapshot: boolean}
 *   | {type: "failed", cause: string}
 *   | {type: "fault", fault: string}
 *   | {type: "job", id: number, job: string}
 *   | {type: "answer", id: number, answer?: unknown, refusal?: import("../protocol.js").Why}
 *   | {type: "message", id: number, message: import("../protocol.js").TableMessage | null}
 * } Report
 */

const CHECK_EVERY_MS = 3000;
/** Counted rather than timed, so that a phone's sleep is not taken for the worker's death. */
const MOST_UNANSWERED = 10;
/** In a row, each before the worker has answered a check. */
const MOST_DEATHS = 3;

const NEEDS = {
  workers: () => typeof Worker !== "undefined",
  channels: () => typeof BroadcastChannel !== "undefined",
};

export class Engine {
  /** @type {Channel<Report>} */
  reports = new Channel();
  /** Whether nothing was stored here before. @type {Promise<boolean>} */
  isNewcomer = new Promise((resolve) => {
    this.reports.listen((report) => {
      if (report.type === "opened") resolve(report.empty);
      if (report.type === "failed") resolve(true);
    });
  });
  ready = false;
  /** Whether it also has what a first deal does not need. */
  whole = false;
  fromSnapshot = false;
  saving = true;
  /** Why it cannot be started, once that is known. @type {string | null} */
  failure = null;
  /** @type {Worker | null} */
  #worker = null;
  #second = new SecondWorker();
  /** @type {{text: string, file?: ArrayBuffer}[]} */
  #queue = [];
  #unanswered = 0;
  #deaths = 0;
  #lacksSnapshot = false;
  /** Null until the worker begins to load. @type {number | null} */
  #percent = null;

  start() {
    const [lacking] = Object.entries(NEEDS).find(([, has]) => !has()) ?? [];
    if (lacking) return this.#hear({ type: "failed", cause: lacking });
    setInterval(() => this.#check(), CHECK_EVERY_MS);
    this.#spawn();
  }

  /** Has a worker that is waiting to be wanted begin its download. */
  want() {
    if (!this.ready) this.#worker?.postMessage({});
  }

  /**
   * What has been sent is lost if the worker dies.
   * @param {object} message
   * @param {ArrayBuffer} [file]
   */
  send(message, file) {
    const letter = { text: JSON.stringify(message), file };
    if (this.ready) this.#worker?.postMessage(letter);
    else this.#queue.push(letter);
    this.want();
  }

  stopSaving() {
    this.saving = false;
    if (this.ready) this.send({ type: "stop_saving" });
  }

  /** Has the next start be quick, unless this one was. It needs the whole engine. */
  keepSnapshot() {
    if (!this.#lacksSnapshot) return;
    this.#lacksSnapshot = false;
    const maker = newWorker("snapshot-maker.js");
    maker.onerror = (event) => event.preventDefault();
    handInterpreter(maker);
  }

  #spawn(afresh = false) {
    this.#worker = newWorker("main.js", afresh);
    this.#percent = null;
    this.#worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // With no message, it was the script itself that did not arrive.
      this.#restart(event.message, event.message ? "crashed" : "download");
    };
  }

  /** @param {Report} report */
  #hear(report) {
    this.#unanswered = 0;
    if (report.type === "loading") this.#load(report);
    if (report.type === "ready") {
      this.ready = true;
      this.fromSnapshot = report.fromSnapshot;
      this.#lacksSnapshot = !report.fromSnapshot;
      if (!this.saving) this.stopSaving();
      for (const letter of this.#queue.splice(0)) this.#worker?.postMessage(letter);
    }
    if (report.type === "whole") this.whole = true;
    if (report.type === "alive") this.#deaths = 0;
    if (report.type === "refused") this.stopSaving();
    if (report.type === "failed") {
      this.failure = report.cause;
      this.#worker?.terminate();
    }
    if (report.type === "job") this.#work(report);
    this.reports.tell(report);
  }

  /** The worker fetches the engine's other files. @param {{bytes: number, total: number}} report */
  #load({ bytes, total }) {
    if (this.#percent === null && this.#worker)
      handInterpreter(this.#worker).catch((error) => {
        this.#hear({
          type: "failed",
          cause: error instanceof StartError ? error.message : "crashed",
        });
      });
    arrival.onMore = () => {
      const percent = Math.min(Math.floor((100 * (bytes + arrival.bytes)) / total), 100);
      if (percent === this.#percent || this.ready || this.failure) return;
      this.#percent = percent;
      this.reports.tell({ type: "progress", percent });
    };
    arrival.onMore();
  }

  /** @param {{id: number, job: string}} report */
  async #work({ id, job }) {
    const asker = this.#worker;
    const outcome = await this.#second.run(job);
    if (asker === this.#worker) this.send({ type: "done", id, outcome });
  }

  #check() {
    if (!this.ready || document.hidden) return;
    if (++this.#unanswered > MOST_UNANSWERED) this.#restart("It stopped answering.", "crashed");
    else this.send({ type: "alive" });
  }

  /**
   * @param {string} reason for the console
   * @param {string} cause for the player, if it cannot be started again
   */
  #restart(reason, cause) {
    console.error("The worker died.", reason);
    this.#worker?.terminate();
    const wasReady = this.ready;
    this.ready = false;
    if (++this.#deaths >= MOST_DEATHS) return this.#hear({ type: "failed", cause });
    this.#spawn(true);
    this.want();
    if (wasReady) this.#hear({ type: "died" });
  }
}
