// A decision played again, with the other hands hidden. Nothing here changes the game.
import { button } from "../../core/controls.js";
import { fill, firstOf, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { moveText } from "../../core/words.js";
import { betterView, reasonsView } from "../advice.js";
import { gradeSign, lossText } from "../labels.js";
import { verdictView } from "../verdict.js";
import { MovePicker } from "./picker.js";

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
  #picker;
  #attempt = 0;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    this.#picker = new MovePicker(setting.step, setting.position);
  }

  /** @param {import("../../core/dom.js").Child[]} feedback on the last attempt */
  ask(...feedback) {
    const { board, panel } = this.#setting;
    board.draw(this.#picker.position(true));
    fill(
      panel,
      h("h2", { tabindex: -1 }, t("review.retry")),
      ...feedback,
      h("p", this.#prompt()),
      this.#picker.controls((move) => this.#submit(move)),
      this.#leaving(t("review.give_up")),
    );
  }

  /** Makes any answer still on its way count for nothing. */
  stop() {
    this.#attempt += 1;
  }

  #prompt() {
    return this.#picker.prompt ?? t("review.find_better");
  }

  /** @param {string} card */
  pick(card) {
    if (!this.#picker.pick(card)) return;
    const [only, another] = this.#picker.fitting;
    if (only && !another) {
      this.#submit(only);
      return;
    }
    this.ask();
    if (only) firstOf(this.#setting.panel, "button")?.focus({ preventScroll: true });
    announce(this.#prompt());
  }

  /** @param {string} move */
  async #submit(move) {
    const { source, deal, ply, step, board, panel } = this.#setting;
    const leading = step.trick.length === 0;
    this.stop();
    const attempt = this.#attempt;
    board.draw(this.#picker.position(false));
    fill(panel, h("h2", t("review.retry")), h("p", t("coach.thinking")));
    const answer = await source.retry(deal, ply, move).catch(errorText);
    if (attempt !== this.#attempt) return;
    if (typeof answer !== "string" && answer.accepted) {
      fill(
        panel,
        h("p.retry-solved", { tabindex: -1 }, t("review.solved")),
        verdictView(answer.verdict, source.reading(deal, ply), { leading }),
        this.#leaving(t("review.go_on")),
      );
    } else {
      this.#picker.clear();
      const failed = typeof answer === "string";
      this.ask(
        h("p.retry-missed", { tabindex: -1 }, failed ? answer : missed(answer.verdict)),
        !failed && whyNot(answer.verdict, source.reading(deal, ply), leading),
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
 * @param {boolean} leading
 */
function whyNot(verdict, reading, leading) {
  const { why } = verdict;
  return (
    why &&
    h(
      "details.why-not",
      h("summary", t("review.why_not")),
      h("div.explained", betterView(verdict, leading), reasonsView(why, reading)),
    )
  );
}
