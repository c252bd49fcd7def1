// A real deal on screen: the board, one question, the coach's advice and the ways to answer.
import { icon } from "../art/icons.js";
import { Board } from "../board/board.js";
import { ApiError } from "../core/api.js";
import { button, usesKeyboard } from "../core/controls.js";
import { fill, firstOf, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { parseMove } from "../core/words.js";
import { Debounce } from "../table/controls/debounce.js";
import { Advice } from "./advice.js";
import { callsView, entryButton, packView } from "./answers.js";
import { askPosition, isFromHand } from "./position.js";
import { resultView } from "./result.js";
import { answerText, namesAt, objectionText, questionText } from "./words.js";

/** @typedef {import("../protocol.js").Asked} Asked */

const FROM_PACK = ["hand", "full_hand", "own_musik", "musik", "give", "play"];
const ANSWERS = ".ask :is(.hand button, [data-entry], [data-action=next]):not([aria-disabled])";

export class AskView {
  element = h("div.ask");
  #model;
  #board = new Board("compact", { onCard: (card, how) => how === "repeat" || this.#tap(card) });
  #advice;
  #debounce;
  /** The lead that may or may not declare, and the question that it answers. */
  #lead = { card: "", about: "" };
  #spoken = "";

  /**
   * @param {import("./model.js").AskModel} model
   * @param {AbortSignal} signal
   */
  constructor(model, signal) {
    this.#model = model;
    this.#advice = new Advice(() => model.changed.tell(), signal);
    this.#debounce = new Debounce(() => model.changed.tell());
  }

  get #declaring() {
    return this.#lead.about === this.#model.questionKey ? this.#lead.card : "";
  }

  /**
   * @param {import("./model.js").RealDeal} deal
   * @param {Asked} asked
   */
  draw(deal, asked) {
    const model = this.#model;
    const { question, game, score } = asked;
    const names = namesAt(deal.rules.players);
    const fromPack = FROM_PACK.includes(question.subject) && !isFromHand(question);
    // The advice is on both gifts, so it stays while the second is chosen.
    const entries = deal.entries.slice(0, deal.entries.length - question.chosen.length);
    this.#advice.follow(asked.advice ? { ...deal, entries } : null, names);
    this.#debounce.watch(`${model.questionKey} ${this.#declaring}`);
    const advised = this.#advisedCards(question);
    if (game && !score)
      this.#board.draw(askPosition(game, question, { names, advised, lifted: this.#declaring }));
    fill(
      this.element,
      {
        "data-subject": question.subject,
        "data-entries": deal.entries.length,
        "data-pack": fromPack,
        "data-ready": this.#debounce.settled && model.waiting.length === 0,
      },
      this.#bar(),
      game && !score && h("div.ask-board", this.#board.element),
      score
        ? resultView(
            deal,
            score,
            names,
            this.#debounce.once(() => model.startAgain()),
          )
        : this.#side(asked, deal.rules, fromPack),
    );
    // Otherwise an undo, which brings its question back, would bring the offer back too.
    if (!this.#declaring) this.#lead.card = "";
    this.#speak();
  }

  #bar() {
    const model = this.#model;
    const undo = () => (this.#declaring ? this.#offerMarriage("") : model.undo());
    return h(
      "header.ask-bar",
      h(
        "a.button.round.quiet",
        { href: "/", "aria-label": t("app.back"), "data-action": "back" },
        icon("back"),
      ),
      h("h1", t("ask.title")),
      button(t("table.tool.take_back"), undo, { quiet: true, icon: "undo", name: "undo" }),
      button(t("ask.start_again"), () => model.startAgain(), {
        quiet: true,
        icon: "refresh",
        name: "start-again",
      }),
    );
  }

  /** @type {(asked: Asked, rules: import("../protocol.js").Rules, fromPack: boolean) => HTMLElement} */
  #side(asked, rules, fromPack) {
    const names = namesAt(rules.players);
    const model = this.#model;
    const { question } = asked;
    const { subject, chosen, count, seat } = question;
    const card = this.#declaring;
    /** @type {import("./answers.js").Answering} */
    const answering = {
      question,
      waiting: card ? [card] : model.waiting,
      advised: this.#advice.move,
      label: (entry) => answerText(entry, asked, names, rules),
      press: (entry) => (event) => event.detail > 1 || this.#tap(entry),
      enter: (entry) => this.#tap(entry),
    };
    const declare =
      seat === 0 ? t("table.offer_marriage") : t("ask.theirs.marriage", { name: names[seat ?? 0] });
    const sure = {
      ...answering,
      press: (/** @type {string} */ entry) => this.#debounce.once(() => model.enter(entry)),
    };
    const withMusik = subject === "full_hand";
    return h(
      "div.ask-side",
      h(
        "p.ask-objection.panel",
        { role: "alert" },
        model.objection ? objectionText(model.objection, names) : null,
      ),
      h(
        "div.ask-question",
        h("h2", { id: "question" }, card ? declare : questionText(asked, names)),
        count > 1 &&
          subject !== "give" &&
          h("span.chip.gold.numeric", `${chosen.length} / ${count}`),
      ),
      asked.advice && this.#advice.element,
      card
        ? h(
            "div.ask-words",
            [card, `marriage ${card}`].map((entry) => entryButton(entry, sure)),
          )
        : callsView(answering),
      fromPack && packView(answering),
      (subject === "hand" || withMusik) &&
        button(
          withMusik ? t("ask.as_dealt") : t("ask.with_musik"),
          () => model.holdMusik(!withMusik),
          { name: "with-musik" },
        ),
    );
  }

  /** Of two gifts, the one that is asked for now. @param {import("../protocol.js").Question} question */
  #advisedCards({ subject, chosen }) {
    const { cards } = parseMove(this.#advice.move ?? "pass");
    return subject === "give" ? cards.slice(chosen.length, chosen.length + 1) : cards;
  }

  /** @param {string} entry */
  #tap(entry) {
    const model = this.#model;
    const question = model.asked?.question;
    if (!question || !this.#debounce.settled) return;
    const why = !question.chosen.includes(entry) && question.refused[entry];
    if (why) model.object(new ApiError(why));
    else if (question.allowed.includes(`marriage ${entry}`)) this.#offerMarriage(entry);
    else model.enter(entry);
  }

  /** @param {string} card */
  #offerMarriage(card) {
    this.#lead = { card, about: this.#model.questionKey };
    this.#model.object(null);
  }

  /** Reads each new question out, and leads a keyboard to its first answer. */
  #speak() {
    const text = this.element.querySelector("h2")?.textContent ?? "";
    const spoken = `${this.#model.questionKey} ${text}`;
    if (spoken === this.#spoken) return;
    this.#spoken = spoken;
    announce(text);
    const busy = document.activeElement?.closest(".ask-bar, dialog");
    if (usesKeyboard() && !busy) firstOf(this.element, "[data-entry^=marriage]", ANSWERS)?.focus();
  }
}
