// The whole table on screen. Drawing it twice from the same sitting changes nothing.
import { homeOrnament } from "../art/ornament.js";
import { usesKeyboard } from "../core/controls.js";
import { h, setAttribute } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { asides } from "./asides.js";
import { Dock } from "./dock.js";
import { Felt } from "./felt.js";
import { Guard } from "./guard.js";
import { Hand } from "./hand.js";
import { watchKeys } from "./keys.js";
import { animateChange } from "./motion.js";
import { NotePaper } from "./note.js";
import { Seat } from "./seats.js";
import { Summary } from "./summary.js";
import { Toolbar, toolButton } from "./toolbar.js";

export class Board {
  #title = h("h1.visually-hidden");
  #absent = h("p.no-hand");
  #root;
  #sitting;
  #added;
  #guard;
  #parts;
  #asked = "";

  /**
   * @param {HTMLElement} root
   * @param {import("./sitting.js").Sitting} sitting
   * @param {import("./addons.js").Additions} added
   */
  constructor(root, sitting, added) {
    this.#root = root;
    this.#sitting = sitting;
    this.#added = added;
    this.#guard = new Guard(() => sitting.changed.tell());
    const { table, seat: mine } = sitting.state;
    const count = table.seats.length;
    this.#parts = {
      toolbar: new Toolbar(sitting, added),
      seats: table.seats.map((_, seat) => new Seat(sitting, added, seat)),
      felt: new Felt(sitting, this.#guard),
      dock: new Dock(sitting, this.#guard),
      hand: new Hand(sitting),
      summary: new Summary(sitting, added, this.#guard),
      note: new NotePaper(() => {
        added.closeNote();
        sitting.changed.tell();
      }),
    };
    const { toolbar, seats, felt, dock, hand, summary, note } = this.#parts;
    const others = seats.slice(1).map((_, step) => seats[(mine + step + 1) % count]?.element);
    this.element = h(
      "div.table",
      { "data-players": count, onpointerdown: (event) => this.#touched(event) },
      this.#title,
      h("div.flourish", homeOrnament()),
      toolbar.element,
      note.element,
      h("div.opponents", others),
      felt.element,
      h("div.hand-rest", hand.element, this.#absent),
      dock.element,
      summary.element,
      seats[mine]?.element,
    );
    watchKeys(root, sitting);
  }

  draw() {
    const sitting = this.#sitting;
    const { game, revision, can } = sitting.state;
    const paper = this.#parts.summary.showing;
    const asked = JSON.stringify([game.deal, game.history.length, sitting.onTurn, paper]);
    // Cards keep their meaning from trick to trick; only buttons need a moment's grace.
    this.#guard.watch(game.phase === "play" && !paper ? `play ${can.play_out}` : asked);
    animateChange(this.element, () => this.#drawParts());
    const busy = !sitting.pacer.resting || sitting.intent.sent !== null || sitting.trouble !== null;
    const data = {
      "data-phase": game.phase,
      "data-revision": revision,
      "data-moment": sitting.moment,
      "data-paper": paper,
      "data-on-turn": sitting.onTurn,
      "data-ready": !busy && this.#guard.settled && (sitting.onTurn || paper !== null),
      "data-spotlight": this.#added.spotlight,
      "data-golden": game.golden,
    };
    for (const [name, value] of Object.entries(data)) setAttribute(this.element, name, value);
    this.#leadFocus(
      `${asked} ${sitting.intent.lifted} ${sitting.intent.parting} ${this.#added.note !== null}`,
    );
  }

  #drawParts() {
    const sitting = this.#sitting;
    const { game, seat: mine } = sitting.state;
    const { toolbar, seats, felt, dock, hand, summary, note } = this.#parts;
    const tools = this.#added.tools.filter(
      ({ place, when }) => place === "seat" && (when?.(sitting.state) ?? true),
    );
    this.#title.textContent = t("app.name");
    toolbar.draw();
    seats.forEach((view, seat) => {
      view.draw(seat === mine ? tools.map((tool) => toolButton(sitting, tool)) : []);
    });
    felt.draw(asides(sitting, this.#guard));
    hand.draw();
    dock.draw();
    summary.draw();
    note.draw(this.#added.note);
    const unseen = game.phase === "dark" && game.hand.length === 0;
    this.#absent.hidden = game.sitter !== mine && !unseen;
    this.#absent.textContent =
      game.sitter === mine ? t("table.you_sit_out") : t("table.cards_unseen");
  }

  /** A tap anywhere but on a tool cuts a pause short. @param {PointerEvent} event */
  #touched({ target }) {
    if (!(target instanceof Element) || target.closest(".toolbar, .note, .seat button")) return;
    const sitting = this.#sitting;
    if (sitting.intent.lifted && !target.closest("button")) sitting.intend({ lifted: null });
    sitting.skip();
  }

  /** Puts the focus on the likeliest answer whenever something new is asked. @param {string} asked */
  #leadFocus(asked) {
    const active = document.activeElement;
    const lost = !active || active === document.body || active.closest("[hidden]") !== null;
    const fresh = asked !== this.#asked;
    this.#asked = asked;
    if (document.querySelector("dialog[open]")) return;
    const playing = active === this.#root || active?.closest(".hand, .dock, .summary, .felt");
    const target = usesKeyboard() && (lost || (fresh && playing)) ? this.#likeliest() : null;
    if (target) target.focus({ preventScroll: true });
    else if (lost) this.#root.focus({ preventScroll: true });
  }

  #likeliest() {
    const { dock, hand, summary, note } = this.#parts;
    const main = note.mainButton ?? summary.mainButton ?? dock.mainButton;
    return main ?? (this.#sitting.onTurn ? hand.firstPlayable : null);
  }
}
