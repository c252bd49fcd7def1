// What the lesson, the coach and the friends' features may do at a table, and what they have added.
import { Channel } from "../core/channel.js";
import { announce } from "../core/notice.js";
import { parseMove } from "../core/words.js";

/** @typedef {import("../core/types.js").State} State */
/** @typedef {import("./connection.js").Message} Message */
/**
 * @typedef {object} Command a button in the bar, the menu or the summary
 * @property {string} name
 * @property {any} [icon]
 * @property {() => string} label
 * @property {(state: State) => unknown} onPress
 * @property {(state: State) => unknown} [when]
 * @property {"bar" | "seat"} [place]
 */
/** @typedef {{text: string, onPress?: () => unknown}} Badge */
/**
 * @typedef {object} Note
 * @property {string} [text]
 * @property {import("../core/dom.js").Child} [body]
 * @property {import("../core/sheet.js").Action[]} [actions]
 * @property {boolean} [closable]
 */

const SPEECH_MS = 3000;

export class Additions {
  /** @type {Command[]} */
  tools = [];
  /** @type {Command[]} */
  menuItems = [];
  /** @type {Command[]} */
  summaryButtons = [];
  /** @type {Map<number, Badge>} */
  badges = new Map();
  /** @type {Map<number, {text: string}>} */
  speech = new Map();
  /** Each add-on's note, the latest last. @type {Map<Table, Note>} */
  notes = new Map();
  /** @type {string | null} */
  spotlight = null;
  /** @type {string | null} */
  summaryLine = null;
  /** @type {Channel<void>} */
  retranslated = new Channel();

  /** The note on top. One beneath it may still await an answer, and shows when this one goes. */
  get note() {
    return [...this.notes.values()].at(-1) ?? null;
  }

  closeNote() {
    const writer = [...this.notes.keys()].at(-1);
    if (writer) this.notes.delete(writer);
  }
}

/** One add-on's hold on the table. */
export class Table {
  #sitting;
  #added;

  /**
   * @param {import("./sitting.js").Sitting} sitting
   * @param {Additions} added
   */
  constructor(sitting, added) {
    this.#sitting = sitting;
    this.#added = added;
    this.id = sitting.id;
    this.signal = sitting.signal;
  }

  get state() {
    return this.#sitting.state;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.#sitting.nameOf(seat);
  }

  /** Called now, after each state is drawn, and in a new language.
   * @param {(state: State) => unknown} listener */
  onShow(listener) {
    this.#sitting.shown.listen(listener, this.signal);
    this.#added.retranslated.listen(() => listener(this.state), this.signal);
    listener(this.state);
  }

  /** @param {(state: State) => unknown} listener */
  onArrive(listener) {
    this.#sitting.arrived.listen(listener, this.signal);
  }

  /** @param {(message: any) => unknown} listener */
  onMessage(listener) {
    this.#sitting.heard.listen(listener, this.signal);
  }

  /** Sends a message, and tells the player if it is refused. @param {Message} message */
  send(message) {
    return this.#sitting.ask(message);
  }

  /** @param {string} move */
  play(move) {
    return this.#sitting.play(move);
  }

  /** @param {(move: string, state: State) => Promise<boolean> | boolean} check false cancels */
  beforeMove(check) {
    this.#sitting.moveChecks.push(check);
  }

  /** Stops the table until the returned function is called. */
  hold() {
    const release = this.#sitting.pacer.hold();
    this.#redraw();
    return release;
  }

  /** @param {Command} command */
  addTool(command) {
    this.#added.tools.push(command);
    this.#redraw();
  }

  /** @param {Command} command */
  addMenuItem(command) {
    this.#added.menuItems.push(command);
  }

  /** @param {Command} command */
  addSummaryButton(command) {
    this.#added.summaryButtons.push(command);
    this.#redraw();
  }

  /**
   * @param {number} seat
   * @param {Badge | null} badge
   */
  setBadge(seat, badge) {
    if (badge) this.#added.badges.set(seat, badge);
    else this.#added.badges.delete(seat);
    this.#redraw();
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  say(seat, text) {
    const { speech } = this.#added;
    const said = { text };
    speech.set(seat, said);
    announce(`${this.nameOf(seat)}: ${text}`);
    this.#redraw();
    setTimeout(() => {
      if (speech.get(seat) === said) speech.delete(seat);
      this.#redraw();
    }, SPEECH_MS);
  }

  /** @param {string | null} text a line above the summary's buttons */
  setSummaryLine(text) {
    this.#added.summaryLine = text;
    this.#redraw();
  }

  /** @param {Note | null} note */
  note(note) {
    this.#added.notes.delete(this);
    if (note) this.#added.notes.set(this, note);
    this.#redraw();
  }

  /** @param {string[] | null} moves moves or cards; the first sets the stepper */
  highlight(moves) {
    const { intent } = this.#sitting;
    const fresh = String(moves ?? []) !== String(intent.advised);
    const { kind, number } = parseMove(moves?.[0] ?? "pass");
    intent.advised = moves ?? [];
    if (fresh && ["bid", "contract"].includes(kind)) intent.amount = number;
    this.#redraw();
  }

  /**
   * @param {string[] | null} moves
   * @param {string} [why]
   */
  restrict(moves, why) {
    this.#sitting.intent.only = moves && { moves, why };
    this.#redraw();
  }

  /** @param {"contract" | "trumps" | null} part the plaque to point at */
  spotlight(part) {
    this.#added.spotlight = part;
    this.#redraw();
  }

  #redraw() {
    this.#sitting.changed.tell();
  }
}
