// A decision played again, with the other hands hidden. Nothing here changes the game.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { moveText, parseMove } from "../core/words.js";
import { gradeSign, lossText } from "./labels.js";
import { verdictView } from "./verdict.js";

/**
 * @typedef {object} Setting
 * @property {import("./source.js").Source} source
 * @property {import("./board.js").Board} board
 * @property {HTMLElement} panel
 * @property {number} deal
 * @property {number} ply
 * @property {import("./types.js").Step} step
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

  /** @param {import("../core/dom.js").Child} [feedback] on the last attempt */
  ask(feedback) {
    const { panel } = this.#setting;
    const fitting = this.#fitting();
    const plain = this.#moves.filter(({ cards }) => cards.length === 0);
    const numbered = plain.filter(({ kind }) => kind === "bid" || kind === "contract");
    const single = [...fitting, ...plain.filter((move) => !numbered.includes(move))];
    this.#drawBoard(true);
    fill(
      panel,
      h("h2", { tabindex: -1 }, t("review.retry")),
      feedback,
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
    const { step, source } = this.#setting;
    if (step.phase !== "give") {
      return step.phase === "discard" ? t("review.pick_discards") : t("review.find_better");
    }
    const takers = source.names
      .map((_, place) => (source.seat + place) % source.names.length)
      .filter((seat) => seat !== source.seat && step.hands[seat]?.length);
    return t("review.pick_gift", { name: source.names[takers[this.#chosen.length] ?? 0] });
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
    const { board, step, source } = this.#setting;
    const allowed = new Set(live ? this.#moves.flatMap(({ cards }) => cards) : []);
    const onPick = (/** @type {string} */ card) => this.#pick(card);
    const picking = { allowed, chosen: this.#chosen, onPick };
    board.draw({ step, open: false, mover: source.seat, picking });
  }

  /** @param {string} card */
  #pick(card) {
    const others = this.#setting.step.phase === "play" ? [] : this.#chosen;
    const unpicked = this.#chosen.includes(card);
    this.#chosen = unpicked ? others.filter((other) => other !== card) : [...others, card];
    const [only, another] = this.#fitting();
    if (only && !another) {
      this.#submit(only.text);
      return;
    }
    this.ask();
    const { board, panel } = this.#setting;
    const next = only
      ? panel.querySelector("button")
      : board.element.querySelector(`button[data-card="${card}"]`);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    announce(this.#prompt());
  }

  /** @param {string[]} moves */
  #amounts(moves) {
    const options = moves.map((move) => h("option", { value: move }, moveText(move)));
    const select = h("select", { "aria-label": t("review.amount") }, options);
    const submit = () => this.#submit(select.value);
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
        h("p.retry-solved", t("review.solved")),
        verdictView(answer.verdict, source.names),
        this.#leaving(t("review.go_on")),
      );
    } else {
      this.#chosen = [];
      this.ask(h("p.retry-missed", typeof answer === "string" ? answer : missed(answer.verdict)));
    }
    const outcome = panel.querySelector("p");
    outcome?.setAttribute("tabindex", "-1");
    outcome?.focus({ preventScroll: true });
  }

  /** @param {string} label */
  #leaving(label) {
    return h("div.actions", button(label, this.#setting.leave, { name: "leave" }));
  }
}

/** @param {import("./types.js").Verdict} verdict */
function missed(verdict) {
  const move = moveText(verdict.played.move);
  const sign = gradeSign(verdict.grade === "good" ? "inaccuracy" : verdict.grade);
  return [sign, h("span", `${t("review.not_yet", { move })} ${lossText(verdict)}`)];
}
