// A lesson's tasks on the board, one after another. A wrong move is only talked over, and not made.
import { Board } from "../board/board.js";
import { phraseView } from "../coach/phrase.js";
import { MovePicker } from "../coach/review/picker.js";
import { reviewPosition } from "../coach/review/position.js";
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, firstOf, h } from "../core/dom.js";
import { complain, refusalText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { paced } from "../core/settings/settings.js";
import { moveText, parseMove, seatNames } from "../core/words.js";
import { paragraphsNamed } from "../learn/chapters.js";
import { puzzleFrame, totalsLine } from "../practice/puzzle-frame.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../protocol.js").Step} Step */
/** @typedef {{scene: import("../protocol.js").CourseScene, task: import("../protocol.js").CourseTask}} Posed */

const MOVE_MS = 700;

const pause = () => new Promise((done) => setTimeout(done, paced(MOVE_MS)));

/** @param {string} move */
const cardsOf = (move) => parseMove(move).cards;

export class Tasks {
  #name;
  #rules;
  #way;
  #signal;
  #all;
  #place = 0;
  /** How many of the scene's moves the board shows. */
  #made = 0;
  /** There while a move is being chosen. @type {MovePicker | null} */
  #picker = null;
  #names = seatNames([null, null, null], 0);
  #board = new Board("compact", { onCard: (card) => this.#pick(card) });
  #panel = h("section.verdict.course-task", { "aria-label": t("course.lesson"), tabindex: 0 });

  /**
   * @param {string} name
   * @param {import("../protocol.js").CourseLesson} lesson
   * @param {import("../practice/puzzle.js").Way} way
   * @param {AbortSignal} signal
   */
  constructor(name, { rules, scenes }, way, signal) {
    this.#name = name;
    this.#rules = rules;
    this.#way = way;
    this.#signal = signal;
    this.#all = scenes.flatMap((scene) => scene.tasks.map((task) => ({ scene, task })));
  }

  get #posed() {
    return /** @type {Posed} */ (this.#all[this.#place]);
  }

  get #step() {
    return /** @type {Step} */ (this.#posed.scene.steps[this.#made]);
  }

  /** Without the moves still to come. */
  get #moment() {
    const made = this.#made;
    const steps = this.#posed.scene.steps.slice(0, made + 1);
    return { steps, made, names: this.#names, seat: 0, open: false };
  }

  /** @param {HTMLElement} root */
  show(root) {
    const { title = "", back } = this.#way;
    const [board, panel, rules] = [this.#board, this.#panel, this.#rules];
    puzzleFrame(root, { title, back, rules, moment: () => this.#moment, board, panel });
    this.#pose();
  }

  #pose() {
    const { made, choices } = this.#posed.task;
    this.#made = made;
    const step = { ...this.#step, legal: choices.filter((move) => cardsOf(move).length > 0) };
    this.#picker = new MovePicker(step, reviewPosition({ ...this.#moment, asking: true }));
    this.#ask(this.#picker);
    this.#turnTo("p");
  }

  /** @type {(picker: MovePicker, reason?: Child) => void} */
  #ask(picker, reason) {
    const { scene, task } = this.#posed;
    const calls = task.choices.filter((move) => cardsOf(move).length === 0);
    const choose = (/** @type {string} */ move) => this.#answer(move);
    const picking = !reason && calls.length === 0 && picker.fitting.length === 0;
    this.#board.draw(picker.position(true));
    this.#say(
      h("p", { tabindex: -1, "data-task": task.ask.key }, phraseView(task.ask, this.#names)),
      totalsLine(scene.scores, this.#names),
      reason && h("p.retry-missed", { tabindex: -1 }, reason),
      picking && h("p.soft", picker.prompt ?? t("course.pick")),
      picker.controls(choose),
      h(
        "div.retry-moves",
        calls.map((move) => button(moveText(move), () => choose(move), { name: move })),
      ),
    );
  }

  /** @param {Child[]} parts */
  #say(...parts) {
    const count = t("course.move_of", { place: this.#place + 1, moves: this.#all.length });
    fill(this.#panel, h("h2", count), ...parts);
  }

  /** Shows all of the panel, and as much of the board as then fits. @param {string} selector */
  #turnTo(selector) {
    firstOf(this.#panel, selector)?.focus({ preventScroll: true });
    for (const part of [this.#board.element, this.#panel])
      part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} card */
  #pick(card) {
    const picker = this.#picker;
    if (!picker) return;
    if (picker.pick(card)) {
      this.#ask(picker);
      return this.#turnTo(".retry-moves .primary");
    }
    const broken = this.#posed.task.forbidden[card];
    this.#again(picker, broken ? refusalText(broken) : t("course.not_offered"));
  }

  /** @type {(picker: MovePicker, reason: Child) => void} */
  #again(picker, reason) {
    picker.clear();
    this.#ask(picker, reason);
    this.#turnTo(".retry-missed");
  }

  /** @param {string} move */
  async #answer(move) {
    const { scene, task } = this.#posed;
    if (!this.#picker) return;
    if (!task.right.includes(move)) {
      const reason = phraseView(task.retry, this.#names);
      return this.#again(this.#picker, h("span", h("b", t("course.again")), " ", reason));
    }
    this.#picker = null;
    const following = this.#all[this.#place + 1];
    const stored = following ?? call("FinishLesson", { lesson: this.#name }).catch(complain);
    const praise = this.#praise(move);
    this.#say(praise);
    this.#turnTo("p");
    const ends = scene.steps.findIndex((step, made) => made > task.made && !step.trick.length);
    await this.#playTo(ends < 0 ? scene.steps.length - 1 : ends);
    await stored;
    const onward = following
      ? button(t("lesson.next"), () => this.#goOn(following), { primary: true, name: "task-next" })
      : h(
          "a.button.primary",
          { href: this.#way.next, "data-action": "course-next" },
          this.#way.onward,
        );
    this.#say(this.#praise(move), h("div.actions", onward));
    this.#turnTo("p");
  }

  /** @param {string} move */
  #praise(move) {
    const { task } = this.#posed;
    const [shown = move] = task.right;
    const same = cardsOf(move).every((card) => cardsOf(shown).includes(card));
    const details = { card1: cardsOf(move).join(" "), card2: cardsOf(shown).join(" ") };
    return [
      h("p.retry-solved", { tabindex: -1 }, t("review.solved")),
      h("p", phraseView(task.why, this.#names)),
      !same && h("p.soft", phraseView({ key: "course.as_good", details }, this.#names)),
      paragraphsNamed(this.#rules, task.rules).map(({ text }) => h("p.slip", text)),
    ];
  }

  /** Shows the scene's moves one by one. @param {number} made */
  async #playTo(made) {
    while (this.#made < made && !this.#signal.aborted) {
      this.#made += 1;
      this.#board.draw(reviewPosition(this.#moment));
      if (this.#made < made) await pause();
    }
  }

  /** @param {Posed} following */
  async #goOn({ scene, task }) {
    if (scene === this.#posed.scene && this.#made < task.made) {
      this.#say(h("p.soft", t("course.playing_on")));
      await this.#playTo(task.made);
      await pause();
    }
    this.#place += 1;
    if (!this.#signal.aborted) this.#pose();
  }
}
