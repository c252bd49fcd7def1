// What an add-on may do at a table, and what the add-ons have added.
import { Channel } from "../core/channel.js";
import { announce } from "../core/notice.js";
import { parseMove } from "../core/words.js";

/** @typedef {import("../core/types.js").State} State */
/**
 * @typedef {object} Command a button in the bar, the menu or the summary
 * @property {string} name
 * @property {import("../core/controls.js").IconName} [icon]
 * @property {() => string} label
 * @property {(state: State) => unknown} onPress
 * @property {(state: State) => unknown} [when]
 * @property {"bar" | "seat"} [place]
 * @property {boolean} [primary] in the summary
 */
/** @typedef {{text: string, onPress?: () => unknown}} Badge */
/**
 * @typedef {object} Note
 * @property {string} [text]
 * @property {import("../core/dom.js").Child} [body]
 * @property {import("../core/sheet.js").Action[]} [actions]
 * @property {boolean} [closable]
 * @property {boolean} [short] a few lines, which a phone keeps off the cards and the plaques
 * @property {string} [spoken] what a screen reader says, if not all of its words
 */
/** @typedef {(state: State) => import("../core/dom.js").Child} Part drawn afresh with the table */
/** @typedef {(state: State) => HTMLElement | null} Cover */

const SPEECH_MS = 3000;

export class Additions {
  /** Whether an add-on is still on its way. */
  arriving = true;
  autoPlay = true;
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
  /** @type {(() => string) | null} */
  quote = null;
  /** @type {(() => string) | null} */
  redealText = null;
  /** @type {Part | null} */
  summaryRow = null;
  /** @type {Part | null} */
  gameEndRow = null;
  /** @type {(() => HTMLElement) | null} */
  gameEndLink = null;
  /** @type {Part | null} */
  panel = null;
  /** @type {Cover | null} */
  cover = null;
  /** @type {(() => boolean) | null} */
  playAgain = null;
  closingExpected = false;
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
  #model;
  #added;

  /**
   * @param {import("./state.js").TableModel} model
   * @param {Additions} added
   */
  constructor(model, added) {
    this.#model = model;
    this.#added = added;
    this.id = model.id;
    this.signal = model.signal;
    this.call = model.transport.call;
  }

  get state() {
    return this.#model.state;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.#model.nameOf(seat);
  }

  /** Called now, as each state is shown, and in a new language.
   * @param {(state: State) => unknown} listener */
  onShow(listener) {
    this.#model.shown.listen(listener, this.signal);
    this.#added.retranslated.listen(() => listener(this.state), this.signal);
    listener(this.state);
  }

  /** @param {(state: State) => unknown} listener */
  onArrive(listener) {
    this.#model.arrived.listen(listener, this.signal);
  }

  /** Tells the player if it is refused. @param {import("../protocol.js").Command} command */
  send(command) {
    return this.#model.ask(command);
  }

  /** @param {string} move */
  play(move) {
    return this.#model.play(move);
  }

  /** @param {(move: string, state: State) => Promise<boolean> | boolean} check false cancels */
  beforeMove(check) {
    this.#model.moveChecks.push(check);
  }

  /** @param {() => boolean} instead tells whether it has seen to *Play again* itself */
  onPlayAgain(instead) {
    this.#added.playAgain = instead;
  }

  /** The add-on is about to close the table and go elsewhere, so the player need not be told. */
  expectClosing() {
    this.#added.closingExpected = true;
  }

  /** Only the last card plays itself, whatever the player's setting. Ask while attaching. */
  forbidAutoPlay() {
    this.#added.autoPlay = false;
  }

  /** Stops the table until the returned function is called. */
  hold() {
    const release = this.#model.pacer.hold();
    this.#redraw();
    return release;
  }

  /** Resolves once no pause is running, and so any finished trick has been gathered. */
  untilStill() {
    const { pacer, changed } = this.#model;
    const waiting = new AbortController();
    return new Promise((resolve) => {
      const check = () => pacer.resting && resolve(waiting.abort());
      changed.listen(check, waiting.signal);
      check();
    });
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

  /** Words about the deal that has just ended. They go on its summary, which hides the seats.
   * @param {(() => string) | null} text */
  quote(text) {
    this.#added.quote = text;
    if (text) announce(text());
    this.#redraw();
  }

  /** @param {string | null} text a line above the summary's buttons */
  setSummaryLine(text) {
    this.#added.summaryLine = text;
    this.#redraw();
  }

  /** @param {() => string} title in place of the deal's number, above its summary and elsewhere */
  setSummaryKicker(title) {
    this.#model.dealTitle = title;
    this.#redraw();
  }

  /** @param {() => string} text what a redeal means at a table that has no next deal */
  setRedealText(text) {
    this.#added.redealText = text;
    this.#redraw();
  }

  /** @param {Part} row under a deal's arithmetic; its height must not change */
  setSummaryRow(row) {
    this.#added.summaryRow = row;
    this.#redraw();
  }

  /** @param {Part} row under the final totals */
  setGameEndRow(row) {
    this.#added.gameEndRow = row;
    this.#redraw();
  }

  /** @param {() => HTMLElement} link between the final totals and their chart */
  setGameEndLink(link) {
    this.#added.gameEndLink = link;
    this.#redraw();
  }

  /** @param {Part} panel what a wide screen shows beside the table, while there is no note */
  setPanel(panel) {
    this.#added.panel = panel;
    this.#redraw();
  }

  /** @param {Cover} paper what lies in place of the cards, whenever it draws anything */
  setCover(paper) {
    this.#added.cover = paper;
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
    const { intent } = this.#model;
    const fresh = String(moves ?? []) !== String(intent.advised);
    const { kind, number } = parseMove(moves?.[0] ?? "pass");
    intent.advised = moves ?? [];
    if (moves) intent.objection = null;
    if (fresh && ["bid", "contract"].includes(kind)) intent.amount = number;
    this.#redraw();
  }

  /** Puts a lifted card, and those chosen to give or discard, back in the hand. */
  unchoose() {
    this.#model.intend({ parting: [null, null], lifted: null });
  }

  /**
   * @param {string[] | null} moves
   * @param {string} [why]
   */
  restrict(moves, why) {
    this.#model.intent.only = moves && { moves, why };
    this.#redraw();
  }

  /** @param {"contract" | "trumps" | null} part the plaque to point at */
  spotlight(part) {
    this.#added.spotlight = part;
    this.#redraw();
  }

  #redraw() {
    this.#model.changed.tell();
  }
}
