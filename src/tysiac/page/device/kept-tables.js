// The last few tables as their seat was sent them, to be shown while the engine starts.
import { readKept, writeKept } from "./kept.js";

/** @typedef {import("../protocol.js").Snapshot} Snapshot */
/** @typedef {{id: string, view?: Snapshot, answers: Record<string, {request: string, answer: unknown}>}} Copy */

const STORE = "tables";
const MOST_TABLES = 3;
/** Enough for about two hundred deals. */
const MOST_LETTERS = 200_000;
/** Add-ons await these before they let the player go on. */
const REQUESTS = ["GetLesson", "GetFiveOfTable", "GetDrillQuestion"];
/** Lets a move and the replies to it go first. */
const SETTLE_MS = 400;

/** The latest first. @returns {Copy[]} */
const read = () => readKept(STORE) ?? [];

export class KeptTables {
  #engine;
  /** Of the table that was opened last. @type {Copy | undefined} */
  #copy;
  /** For the add-ons of a table that is being shown from its copy. @type {Copy["answers"]} */
  #unasked = {};
  /** The parts that are sent only when they change. @type {Pick<Snapshot, "table" | "sheet">} */
  #whole = {};
  /** Set while the copy has yet to be written. */
  #timer = 0;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    engine.reports.listen((report) => report.type === "opened" && report.empty && this.forget());
    addEventListener("pagehide", () => this.#write());
    document.addEventListener("visibilitychange", () => this.#write());
  }

  /**
   * @param {string} id
   * @returns {Snapshot | undefined} what to show until the engine has started
   */
  open(id) {
    this.#write();
    const kept = read().find((copy) => copy.id === id);
    const shown = this.#engine.ready ? undefined : kept;
    this.#copy = { id, answers: { ...kept?.answers } };
    this.#unasked = shown?.answers ?? {};
    return shown?.view;
  }

  /**
   * Each is given once: an add-on that asks again wants news.
   * @type {(name: string, request: object) => unknown}
   */
  answer(name, request) {
    const kept = this.#unasked[name];
    delete this.#unasked[name];
    return kept && kept.request === JSON.stringify(request) ? kept.answer : undefined;
  }

  /** @type {(name: string, request: object, answer: unknown) => void} */
  noteAnswer(name, request, answer) {
    if (!this.#copy || !REQUESTS.includes(name) || !this.#engine.saving) return;
    this.#copy.answers[name] = { request: JSON.stringify(request), answer };
    this.#writeSoon();
  }

  /** @type {(id: string, message: import("../protocol.js").TableMessage) => void} */
  noteMessage(id, message) {
    if (message.type === "closed") this.forget(id);
    const copy = this.#copy;
    if (message.type !== "view" || copy?.id !== id || !this.#engine.saving) return;
    const { table = this.#whole.table, sheet = this.#whole.sheet } = message;
    this.#whole = { table, sheet };
    // As a new connection is sent it, with no move to act out.
    if (!message.phone || message.seat < 0) copy.view = { ...message, table, sheet, last: null };
    // On a shared phone a hand is never kept. The curtain before it is, until the game moves on.
    else if (message.revision !== copy.view?.revision) copy.view = undefined;
    this.#writeSoon();
  }

  /** @param {string} [id] of a game that is gone; without it, any may have changed */
  forget(id) {
    const copy = this.#copy;
    if (copy && (id ?? copy.id) === copy.id) copy.view = undefined;
    writeKept(STORE, id && read().filter((other) => other.id !== id));
  }

  #writeSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), SETTLE_MS);
  }

  #write() {
    const copy = this.#copy;
    if (!this.#timer || !copy) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const others = read().filter(({ id }) => id !== copy.id);
    const fits = copy.view && JSON.stringify(copy).length <= MOST_LETTERS;
    writeKept(STORE, fits ? [copy, ...others].slice(0, MOST_TABLES) : others);
  }
}
