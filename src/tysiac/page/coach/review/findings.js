// What the coach has found in one deal so far: the seat's grades, and each move that was asked about.
import { errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { isMarked } from "../labels.js";
import { phraseText } from "../phrase.js";
import { untilReady } from "./source.js";

export class Findings {
  /** Null until they arrive. @type {import("../../protocol.js").Grades | null} */
  grades = null;
  /** What to say meanwhile. */
  waiting = t("review.grading");
  /** By ply. @type {Map<number, import("../../protocol.js").MoveExplained>} */
  explained = new Map();
  /** Why a move's explanation could not be had, by ply. @type {Map<number, string>} */
  failures = new Map();
  /** The ply that was last asked about, until it is answered. @type {number | null} */
  asked = null;
  #working = false;
  #source;
  #onChange;

  /**
   * @param {import("./source.js").Source} source
   * @param {number} deal
   * @param {() => void} onChange
   */
  constructor(source, deal, onChange) {
    this.deal = deal;
    this.#source = source;
    this.#onChange = onChange;
  }

  get marked() {
    return this.grades?.decisions.filter(({ verdict }) => isMarked(verdict.grade));
  }

  /** @param {number} ply */
  decisionAt(ply) {
    return this.grades?.decisions.find((decision) => decision.ply === ply);
  }

  /** @param {number} ply */
  verdictOn(ply) {
    return this.explained.get(ply)?.verdict ?? this.decisionAt(ply)?.verdict;
  }

  async grade() {
    try {
      await untilReady(this.#source.signal, () => {
        this.waiting = t("coach.warming");
        this.#onChange();
      });
      this.grades = await this.#source.review(this.deal);
    } catch (error) {
      this.waiting = errorText(error);
    }
    this.#onChange();
  }

  /** One question is out at a time, and of those that came meanwhile only the last is put.
   * @param {number} ply */
  async explain(ply) {
    if (this.verdictOn(ply)?.why) return;
    this.asked = ply;
    this.failures.delete(ply);
    this.#onChange();
    if (this.#working) return;
    this.#working = true;
    while (this.asked !== null) await this.#answer(this.asked);
    this.#working = false;
  }

  /** @param {number} ply */
  async #answer(ply) {
    const source = this.#source;
    try {
      await untilReady(source.signal, this.#onChange);
      const answer = await source.explain(this.deal, ply);
      this.explained.set(ply, answer);
      const [first] = answer.verdict.why?.sentences ?? [];
      if (first && this.asked === ply) announce(phraseText(first, source.spokenNames));
    } catch (error) {
      this.failures.set(ply, errorText(error));
    }
    if (this.asked === ply) this.asked = null;
    this.#onChange();
  }
}
