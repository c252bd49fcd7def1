// Show me: two moves played out on one made-up layout. It lies on a sheet, so the game or the
// review beneath stays just as it was.
import { Board, loadBoardStyles } from "../../board/board.js";
import { fill, h, loadStyle } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { capital, t } from "../../core/i18n.js";
import { openSheet } from "../../core/sheet.js";
import { parseMove } from "../../core/words.js";
import { gradeSign, moveChips } from "../labels.js";
import { cardsSpokenOf, phraseView } from "../phrase.js";
import { reviewPosition } from "../review/position.js";
import { stepButtons, stepOfKey } from "../review/stepper.js";

/** @typedef {import("../../protocol.js").Example} Example */
/** @typedef {import("../../protocol.js").ExampleLine} Line */
/** @typedef {import("../../protocol.js").Phrase} Phrase */

/**
 * @param {() => Promise<Example>} fetchExample
 * @param {string[]} names
 * @param {Phrase[]} sentences of the explanation that it shows
 */
export async function openExample(fetchExample, names, sentences) {
  await Promise.all([
    loadBoardStyles("compact"),
    loadStyle(new URL("../review/stepper.css", import.meta.url)),
    loadStyle(new URL("./example.css", import.meta.url)),
  ]);
  // A player taps again when the first tap is slow to answer.
  if (document.querySelector("[data-sheet=example][open]")) return;
  const title = t("advice.example.title");
  const thinking = h("p", t("coach.thinking"));
  const sheet = openSheet({ name: "example", wide: true, title, body: thinking });
  const example = await fetchExample().catch(errorText);
  if (typeof example === "string") {
    sheet.update({ title, body: h("p", { role: "alert" }, example) });
    return;
  }
  const view = new ExampleView(example, names, sentences);
  sheet.element.addEventListener("keydown", (event) => view.key(event));
  sheet.update({ title, body: view.element });
}

class ExampleView {
  element = h("div.example");
  #board = new Board("compact", { onCard() {} });
  #frame = h("section.deal-board.plate", { "aria-label": t("review.table") }, this.#board.element);
  #example;
  #names;
  #reason;
  #lit;
  #line;
  /** How many of the line's moves have been made. */
  #made = 0;

  /**
   * @param {Example} example
   * @param {string[]} names
   * @param {Phrase[]} sentences
   */
  constructor(example, names, sentences) {
    this.#example = example;
    this.#names = names.map(capital);
    this.#reason = /** @type {Phrase} */ (sentences[0]);
    this.#lit = cardsSpokenOf(sentences);
    this.#line = /** @type {Line} */ (example.lines[0]);
    this.#go(0);
  }

  get #last() {
    return this.#line.steps.length - 1;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const made = stepOfKey(event, this.#made, this.#last);
    if (made !== null) this.#go(made);
  }

  /** Stepping on from the end of one line starts the other. @param {number} made */
  #go(made) {
    const { lines, seat } = this.#example;
    const following = made > this.#last && lines[lines.indexOf(this.#line) + 1];
    if (following) this.#line = following;
    this.#made = following ? 1 : Math.max(0, Math.min(this.#last, made));
    const moment = { steps: this.#line.steps, made: this.#made, names: this.#names, seat };
    this.#board.draw(reviewPosition({ ...moment, open: true, asking: this.#made === 0 }));
    this.#light();
    fill(
      this.element,
      h(
        "div.example-lines",
        { role: "group", "aria-label": t("advice.example.lines") },
        lines.map((line, place) => this.#lineButton(line, place)),
      ),
      this.#frame,
      h(
        "div.example-caption",
        { role: "status" },
        h(
          "p.example-opening",
          { ".passed": this.#made > 0 },
          h("b", phraseView(this.#reason, this.#names)),
          h("span.example-made-up.soft", t("advice.example.made_up")),
        ),
        this.#caption(),
      ),
      h(
        "div.stepper",
        { role: "group", "aria-label": t("review.step_through") },
        stepButtons(this.#made, this.#last, (target) => this.#go(target)),
      ),
    );
  }

  /** Marks the cards that the coach spoke of. Each drawing of the board wipes the marks. */
  #light() {
    for (const card of this.#board.element.querySelectorAll("[data-card]")) {
      if (!this.#lit.has(card.getAttribute("data-card") ?? "")) continue;
      card.classList.add("lit");
      card.setAttribute(
        "aria-label",
        `${card.getAttribute("aria-label")}, ${t("advice.example.lit")}`,
      );
    }
  }

  /** A word for each of two moves that differ only in declaring. @param {string} move */
  #declaring(move) {
    const { kind, cards } = parseMove(move);
    const moves = this.#example.lines.map((line) => line.move);
    if (!moves.includes(cards[0] ?? "") || !moves.includes(`marriage ${cards[0]}`)) return null;
    return kind === "marriage" ? t("advice.example.declared") : t("advice.example.undeclared");
  }

  /** @type {(line: Line, place: number) => HTMLElement} */
  #lineButton(line, place) {
    const onclick = () => {
      this.#line = line;
      this.#go(1);
    };
    const declaring = this.#declaring(line.move);
    const pressed = String(line === this.#line);
    return h(
      "button.button",
      { type: "button", "data-action": `line-${place}`, "aria-pressed": pressed, onclick },
      h(
        "span.example-move",
        place === 0 && gradeSign("best"),
        moveChips(line.move),
        declaring && h("small", declaring),
      ),
      h("small.example-label", phraseView(line.label, this.#names)),
    );
  }

  #caption() {
    const { steps, ending } = this.#line;
    const [before, after] = [steps[this.#made - 1], steps[this.#made]];
    if (!before || !after) return null;
    if (this.#made === this.#last) return h("p", h("b", phraseView(ending, this.#names)));
    return h(
      "p",
      `${this.#names[before.turn ?? 0]}: `,
      moveChips(before.move ?? ""),
      after.tricks > before.tricks && ` ${this.#trickText(after.turn ?? 0)}`,
    );
  }

  /** @param {number} taker */
  #trickText(taker) {
    const name = this.#names[taker];
    return name === t("app.you") ? t("table.your_trick") : t("table.their_trick", { name });
  }
}
