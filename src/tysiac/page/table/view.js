// The whole table on screen: the board, and the tools and papers around it.
import { homeOrnament } from "../art/ornament.js";
import { Board } from "../board/board.js";
import { isAnimated } from "../board/motion.js";
import { usesKeyboard } from "../core/controls.js";
import { fill, firstOf, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { nextTask } from "../core/tasks.js";
import { Debounce } from "./controls/debounce.js";
import { dock } from "./controls/dock.js";
import { endDealButtons } from "./controls/end-deal.js";
import { watchKeys } from "./controls/keys.js";
import { turnText } from "./controls/prompt.js";
import { seatTools, toolbar } from "./controls/toolbar.js";
import { NotePaper } from "./panels/note.js";
import { openStanding } from "./panels/standing.js";
import { Summary } from "./panels/summary.js";
import { meaningOfPress } from "./position/hand.js";
import { tablePosition, withoutCards } from "./position/position.js";

/** Where the keyboard starts from, the likeliest answer first. */
const ANSWERS = [
  ".note .actions .primary",
  ".note .actions button",
  ".summary .primary",
  ".dock .primary:not([aria-disabled])",
  ".dock :is([data-action=pass], [data-action=take-1])",
  ".table[data-on-turn] .hand button:not([aria-disabled])",
];
const PLAYED_FROM = ".hand, .dock, .summary, .felt";

export class TableView {
  #root;
  #model;
  #added;
  #debounce;
  #board;
  #summary;
  #note;
  #flourish = fill(h("div.flourish"), homeOrnament());
  #side = h("div.side-panel.plate");
  #asked = "";
  #offered = "";
  #hasCards = false;
  /** What puts the latest drawing in the page. @type {(() => void) | null} */
  #latest = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./state.js").TableModel} model
   * @param {import("./addons.js").Additions} added
   */
  constructor(root, model, added) {
    this.#root = root;
    this.#model = model;
    this.#added = added;
    this.#debounce = new Debounce(() => model.changed.tell());
    this.#summary = new Summary(model, added, this.#debounce);
    this.#note = new NotePaper(() => {
      added.closeNote();
      model.changed.tell();
    });
    this.#board = new Board("table", {
      onCard: (card, how) => this.#press(card, how),
      onPile: (move, event) => this.#debounce.once(() => model.choose(move))(event),
      onSlot: (index, event) => {
        if (model.onTurn && event.detail <= 1)
          model.intend({ parting: model.intent.parting.with(index, null) });
      },
      onSeat: (seat) => openStanding(model, seat),
    });
    this.element = this.#board.element;
    watchKeys(root, model);
  }

  draw() {
    const model = this.#model;
    const added = this.#added;
    const debounce = this.#debounce;
    const { game, revision, can, table } = model.state;
    // Its room is kept from the start, so that the table does not shift when the coach arrives.
    const panel = table.hints && table.addons.includes("coach");
    const cover = !model.moment && added.cover?.(model.state);
    const paper = cover ? "cover" : this.#summary.showing;
    const asked = `${game.deal} ${game.history.length} ${model.onTurn} ${paper}`;
    // Cards keep their meaning from trick to trick; only buttons need a moment's grace.
    debounce.watch(game.phase === "play" && !paper ? `play ${can.play_out}` : asked);
    const { lifted, parting } = model.intent;
    this.#spareFocus(`${asked} ${parting}`);
    // Laying out a whole table is too much for one task, so the seats come before the cards.
    const bare = isAnimated() && !this.element.hasChildNodes();
    const position = tablePosition(model);
    const drawBoard = this.#board.describe(bare ? withoutCards(position) : position, {
      // Cards that were lying there at the last visit are not dealt again.
      still: bare || (model.kept && !this.#hasCards),
      attributes: {
        "data-phase": game.phase,
        "data-revision": revision,
        "data-moment": model.moment,
        "data-paper": paper,
        "data-on-turn": model.onTurn,
        "data-kept": model.kept,
        "data-queued": model.queued,
        "data-ready": !bare && this.#isSettled() && (model.onTurn || paper !== null),
        "data-spotlight": added.spotlight,
        "data-golden": game.golden,
        "data-panel": panel,
        onpointerdown: (event) => this.#touched(event),
      },
      above: [
        h("h1.visually-hidden", t("app.name")),
        this.#flourish,
        toolbar(model, added),
        this.#note.draw(added.note),
      ],
      below: [
        dock(model, debounce),
        cover || this.#summary.draw(),
        panel && fill(this.#side, !added.note && added.panel?.(model.state)),
      ],
      onCloth: h("div.end-deal", endDealButtons(model, debounce)),
      bySeat: (seat) => seatTools(model, added, seat),
    });
    const question = `${asked} ${lifted} ${parting} ${added.note !== null}`;
    // The game's last paper cannot wait: an add-on's row has just been taken out of the page for it.
    this.#finish(paper === "game", () => {
      drawBoard();
      this.#hasCards = !bare;
      if (bare) nextTask("user-blocking").then(() => model.changed.tell());
      else this.#leadFocus(question);
    });
  }

  /**
   * Moving cards are measured, which makes putting a drawing in the page a task's worth on a phone.
   * @param {boolean} urgent
   * @param {() => void} putInPage
   */
  async #finish(urgent, putInPage) {
    this.#latest = putInPage;
    if (isAnimated() && !urgent) await nextTask("user-blocking");
    if (this.#latest === putInPage && !this.#model.signal.aborted) putInPage();
  }

  /** Whether this is the true table, and nothing on it is about to change. */
  #isSettled() {
    const { intent, forced, queued, kept, pacer, trouble } = this.#model;
    const moving = intent.sent !== null || forced === "pass" || queued;
    const busy = !pacer.resting || moving || kept || trouble !== null || this.#added.arriving;
    return !busy && this.#debounce.settled;
  }

  /**
   * @param {string} card
   * @param {import("../board/gestures.js").Gesture} how
   */
  #press(card, how) {
    const model = this.#model;
    const { refused, move, lifted, parting } = meaningOfPress(model, card, how);
    if (refused) model.explain(refused);
    if (move) model.choose(move);
    if (parting) model.intend({ parting });
    if (!lifted) return;
    model.intend({ lifted });
    announce(turnText(model));
  }

  /** A tap anywhere but on a tool cuts a pause short. @param {PointerEvent} event */
  #touched({ target }) {
    if (
      !(target instanceof Element) ||
      target.closest(".toolbar, .note, .side-panel, .seat button")
    )
      return;
    const model = this.#model;
    if (model.intent.lifted && !target.closest("button")) model.intend({ lifted: null });
    model.skip();
  }

  /**
   * A pressed card or button is about to go. If it went with the focus, the browser would lay the
   * page out in the middle of the drawing.
   * @param {string} offered
   */
  #spareFocus(offered) {
    const pressed = !usesKeyboard() && document.activeElement?.closest(PLAYED_FROM);
    if (pressed && offered !== this.#offered) this.#root.focus({ preventScroll: true });
    this.#offered = offered;
  }

  /** Puts the focus on the likeliest answer whenever something new is asked. @param {string} asked */
  #leadFocus(asked) {
    const active = document.activeElement;
    const lost = !active || active === document.body;
    const fresh = asked !== this.#asked;
    this.#asked = asked;
    if (document.querySelector("dialog[open]")) return;
    const playing = active === this.#root || active?.closest(PLAYED_FROM);
    const leading = usesKeyboard() && (lost || (fresh && playing));
    const target = leading ? firstOf(this.#root, ...ANSWERS) : null;
    if (target) target.focus({ preventScroll: true });
    else if (lost) this.#root.focus({ preventScroll: true });
  }
}
