// A decision played again, with the other hands hidden. Nothing here changes the game.
import { button } from "../../core/controls.js";
import { fill, firstOf, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { moveText, parseMove } from "../../core/words.js";
import { reasonsView } from "../advice.js";
import { gradeSign, lossText } from "../labels.js";
import { verdictView } from "../verdict.js";

/**
 * @typedef {object} Setting
 * @property {import("./source.js").Source} source
 * @property {import("../../board/board.js").Board} board
 * @property {HTMLElement} panel
 * @property {number} deal
 * @property {number} ply
 * @property {import("../../protocol.js").Step} step
 * @property {import("../../board/types.js").Position} position
 * @property {() => void} leave back to the review, which shows the answer
 */

export class Retry {
  #setting;
  #moves;
  /** @type {string[]} */
  #chosen = [];
  #attempt = 0;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    this.#moves = setting.step.legal.map((text) => ({ text, ...parseMove(text) }));
  }

  /** @param {import("../../core/dom.js").Child[]} feedback on the last attempt */
  ask(...feedback) {
    const { panel } = this.#setting;
    const fitting = this.#fitting();
    const plain = this.#moves.filter(({ cards }) => cards.length === 0);
    const numbered = plain.filter(({ kind }) => kind === "bid" || kind === "contract");
    const single = [...fitting, ...plain.filter((move) => !numbered.includes(move))];
    this.#drawBoard(true);
    fill(
      panel,
      h("h2", { tabindex: -1 }, t("review.retry")),
      ...feedback,
      h("p", this.#prompt()),
      h(
        "div.retry-moves",
        single.map(({ text }) => button(moveText(text), () => this.#submit(text), { name: text })),
        numbered.length > 0 && this.#amounts(numbered.map(({ text }) => text)),
      ),
      this.#leaving(t("review.give_up")),
    );
  }

  /** Makes any answer still on its way count for nothing. */
  stop() {
    this.#attempt += 1;
  }

  #prompt() {
    const { step, position } = this.#setting;
    if (step.phase !== "give") {
      return step.phase === "discard" ? t("review.pick_discards") : t("review.find_better");
    }
    return t("review.pick_gift", { name: position.seats[this.#chosen.length + 1]?.name });
  }

  /** The moves made of just the chosen cards: two where a lead may also declare. */
  #fitting() {
    const chosen = this.#chosen;
    return this.#moves.filter(
      ({ kind, cards }) =>
        cards.length > 0 &&
        cards.length === chosen.length &&
        cards.every((card, place) =>
          kind === "give" ? chosen[place] === card : chosen.includes(card),
        ),
    );
  }

  /** @param {boolean} live */
  #drawBoard(live) {
    const { board, position } = this.#setting;
    const allowed = this.#moves.flatMap(({ cards }) => cards);
    const hand = position.hand.map(({ card }) => ({
      card,
      barred: !allowed.includes(card),
      chosen: this.#chosen.includes(card),
    }));
    board.draw(allowed.length > 0 ? { ...position, hand, ready: live } : position);
  }

  /** @param {string} card */
  pick(card) {
    if (!this.#moves.some(({ cards }) => cards.includes(card))) return;
    const others = this.#setting.step.phase === "play" ? [] : this.#chosen;
    const unpicked = this.#chosen.includes(card);
    this.#chosen = unpicked ? others.filter((other) => other !== card) : [...others, card];
    const [only, another] = this.#fitting();
    if (only && !another) {
      this.#submit(only.text);
      return;
    }
    this.ask();
    if (only) firstOf(this.#setting.panel, "button")?.focus({ preventScroll: true });
    announce(this.#prompt());
  }

  /** @param {string[]} moves */
  #amounts(moves) {
    const options = moves.map((move) => h("option", { value: move }, moveText(move)));
    const select = h("select", { "aria-label": t("review.amount") }, options);
    const submit = () => this.#submit(this.#setting.panel.querySelector("select")?.value ?? "");
    return [select, button(t("review.try_it"), submit, { primary: true, name: "try" })];
  }

  /** @param {string} move */
  async #submit(move) {
    const { source, deal, ply, panel } = this.#setting;
    this.stop();
    const attempt = this.#attempt;
    this.#drawBoard(false);
    fill(panel, h("h2", t("review.retry")), h("p", t("coach.thinking")));
    const answer = await source.retry(deal, ply, move).catch(errorText);
    if (attempt !== this.#attempt) return;
    if (typeof answer !== "string" && answer.accepted) {
      fill(
        panel,
        h("p.retry-solved", { tabindex: -1 }, t("review.solved")),
        verdictView(answer.verdict, source.reading(deal, ply)),
        this.#leaving(t("review.go_on")),
      );
    } else {
      this.#chosen = [];
      const failed = typeof answer === "string";
      this.ask(
        h("p.retry-missed", { tabindex: -1 }, failed ? answer : missed(answer.verdict)),
        !failed && whyNot(answer.verdict, source.reading(deal, ply)),
      );
    }
    firstOf(panel, "p")?.focus({ preventScroll: true });
  }

  /** @param {string} label */
  #leaving(label) {
    return h("div.actions", button(label, this.#setting.leave, { name: "leave" }));
  }
}

/** @param {import("../../protocol.js").Verdict} verdict */
function missed(verdict) {
  const move = moveText(verdict.played.move);
  const sign = gradeSign(verdict.grade === "good" ? "inaccuracy" : verdict.grade);
  return [sign, h("span", `${t("review.not_yet", { move })} ${lossText(verdict)}`)];
}

/**
 * Folded away, since the reasons give the answer.
 * @param {import("../../protocol.js").Verdict} verdict
 * @param {import("../advice.js").Reading} reading
 */
function whyNot({ why }, reading) {
  return (
    why &&
    h(
      "details.why-not",
      h("summary", t("review.why_not")),
      h("div.explained", reasonsView(why, reading)),
    )
  );
}
