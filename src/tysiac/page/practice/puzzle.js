// One puzzle: `/puzzles/417`. `/puzzles/next` finds one, and `?theme=` keeps to a theme.
import { Board } from "../board/board.js";
import { bestView, figuresFold, reasonsView } from "../coach/advice.js";
import { advisedMove, gradeSign, moveChips } from "../coach/labels.js";
import { MovePicker } from "../coach/review/picker.js";
import { reviewPosition } from "../coach/review/position.js";
import { patiently, untilReady } from "../coach/review/source.js";
import { call } from "../core/api.js";
import { button, iconButton } from "../core/controls.js";
import { fill, firstOf, h } from "../core/dom.js";
import { complain, errorText } from "../core/errors.js";
import { hasMessage, signed, t } from "../core/i18n.js";
import { linkField, linkTo } from "../core/link-field.js";
import { announce } from "../core/notice.js";
import { rewrite } from "../core/router.js";
import { openSheet } from "../core/sheet.js";
import { parseMove, seatNames } from "../core/words.js";
import { chosenRules } from "../house-rules/chosen.js";
import { nearestPreset } from "../house-rules/presets.js";
import { loadPuzzleStyles, puzzleFrame, totalsLine } from "./puzzle-frame.js";

/** @typedef {import("../protocol.js").Step} Step */
/** @typedef {import("../protocol.js").Marking} Marking */
/** @typedef {import("../core/dom.js").Child} Child */
/**
 * Where a puzzle is met, where it leads, and whether the solver's level is shown.
 * @typedef {{title?: string, back: string, next: string, onward: string, rated?: boolean}} Way
 */

class PuzzleScreen {
  #id;
  #puzzle;
  #way;
  #signal;
  #step;
  #picker;
  #open = true;
  #board = new Board("compact", { onCard: (card) => this.#pick(card) });
  #panel = h("section.verdict", { "aria-label": t("puzzles.title"), tabindex: 0 });

  /**
   * @param {string} id
   * @param {import("../protocol.js").PuzzleView} puzzle
   * @param {Way} way
   * @param {AbortSignal} signal
   */
  constructor(id, puzzle, way, signal) {
    this.#id = id;
    this.#puzzle = puzzle;
    this.#way = way;
    this.#signal = signal;
    this.#step = /** @type {Step} */ (puzzle.steps.at(-1));
    this.#picker = new MovePicker(this.#step, reviewPosition({ ...this.#moment, asking: true }));
  }

  get #moment() {
    const { steps, seat, scores } = this.#puzzle;
    const names = seatNames(Array(scores.length).fill(null), seat);
    return { steps, made: steps.length - 1, names, seat, open: false };
  }

  /** @param {HTMLElement} root */
  show(root) {
    const { own, rules } = this.#puzzle;
    const named = own ? t("puzzles.own.one") : t("puzzles.numbered", { number: this.#id });
    const { title = named, back } = this.#way;
    const moment = () => this.#moment;
    puzzleFrame(root, { title, back, rules, moment, board: this.#board, panel: this.#panel });
    this.#ask();
  }

  #ask() {
    this.#board.draw(this.#picker.position(true));
    fill(
      this.#panel,
      h("h2", t(`puzzles.question.${this.#step.phase}`)),
      totalsLine(this.#puzzle.scores, this.#moment.names),
      this.#picker.prompt && h("p", this.#picker.prompt),
      this.#step.phase === "play" && this.#picker.fitting.length === 0 && h("p", t("puzzles.pick")),
      this.#picker.controls((move) => this.#answer(move)),
      button(t("review.give_up"), () => this.#answer(null), { name: "give-up" }),
    );
  }

  /** A card is only lifted, since a slip of the finger would cost rating. @param {string} card */
  #pick(card) {
    if (!this.#open || !this.#picker.pick(card)) return;
    this.#ask();
    const confirm = firstOf(this.#panel, ".retry-moves .primary");
    confirm?.focus();
    if (!confirm) announce(this.#picker.prompt ?? "");
  }

  /** @param {string | null} move null to give up */
  async #answer(move) {
    if (!this.#open) return;
    this.#open = false;
    const puzzle = this.#id;
    const signal = this.#signal;
    const marking = await this.#mark(move).catch((error) => {
      if (!signal.aborted) complain(error);
      this.#open = true;
      this.#ask();
    });
    if (!marking) return;
    const best = parseMove(marking.best).cards;
    this.#picker.clear();
    this.#board.draw(this.#picker.position(false), {
      onCard: (card) => best.includes(card) && gradeSign("best"),
    });
    const draw = (/** @type {Child} */ why) => this.#drawMarking(marking, move, why);
    draw(h("p", t("coach.thinking")));
    firstOf(this.#panel, "p")?.focus({ preventScroll: true });
    firstOf(this.#panel, ".actions")?.scrollIntoView({ block: "nearest" });
    const wrong = marking.right ? null : move;
    await untilReady(signal, () => draw(h("p", t("coach.warming"))))
      .then(() => patiently(() => call("ExplainPuzzle", { puzzle, move: wrong }, signal)))
      .then(
        (verdict) => draw(this.#explanation(verdict, move === marking.best ? null : marking.best)),
        (error) => draw(h("p", { role: "alert" }, errorText(error))),
      );
  }

  /** Only an own mistake needs the coach for this. @param {string | null} move */
  async #mark(move) {
    if (this.#puzzle.own) {
      await untilReady(this.#signal, () => fill(this.#panel, h("p", t("coach.warming"))));
      fill(this.#panel, h("p", t("coach.thinking")));
    }
    return patiently(() => call("AnswerPuzzle", { puzzle: this.#id, move }, this.#signal));
  }

  /** @type {(marking: Marking, move: string | null, why: Child) => void} */
  #drawMarking({ right, best, rating, change, difficulty, back_in: count }, move, why) {
    const next = { href: this.#way.next, "data-action": "next-puzzle" };
    const leading = this.#step.trick.length === 0;
    const shown = change === null ? String(rating) : `${rating} (${signed(change)})`;
    const verdict = right
      ? h("p.retry-solved", { tabindex: -1 }, t("review.solved"))
      : move &&
        h("p.retry-missed", { tabindex: -1 }, h("span", moveChips(move), ` ${t("puzzles.wrong")}`));
    fill(
      this.#panel,
      verdict,
      move !== best &&
        h(
          "p.advice-best",
          { tabindex: -1 },
          gradeSign("best"),
          h(
            "span",
            `${right ? t("puzzles.also") : t("puzzles.answer")} `,
            advisedMove(best, leading),
          ),
        ),
      difficulty !== null &&
        this.#way.rated &&
        h("p.soft", t("puzzles.rated", { rating: shown, difficulty })),
      count !== null && h("p.soft", t("puzzles.own.back_in", { count })),
      h(
        "div.actions",
        h("a.button.primary", next, this.#way.onward),
        !this.#puzzle.own && iconButton("link", t("friends.link"), () => this.#openLink(), "link"),
      ),
      why,
    );
  }

  /**
   * @param {import("../protocol.js").Verdict} verdict
   * @param {string | null} named the answer, if the marking has given it
   */
  #explanation({ why, better, played }, named) {
    const best = better[0]?.move;
    const leading = this.#step.trick.length === 0;
    /** @type {import("../coach/advice.js").Reading} */
    const reading = {
      names: this.#moment.names,
      example: (better, other) =>
        call("GetPuzzleExample", { puzzle: this.#id, better, other }, this.#signal),
    };
    return h(
      "div.explained",
      best && best !== named && bestView(best, leading),
      why && reasonsView(why, reading),
      figuresFold(why, reading, best ? [...better, played] : []),
    );
  }

  #openLink() {
    const body = linkField(linkTo(`/puzzles/${this.#id}`).href);
    openSheet({ name: "puzzle-link", title: t("puzzles.numbered", { number: this.#id }), body });
  }
}

/** @type {(root: HTMLElement, id: string, way: Way, signal: AbortSignal) => Promise<void>} */
export async function showPuzzle(root, id, way, signal) {
  const [puzzle] = await Promise.all([
    call("GetPuzzle", { puzzle: id }, signal),
    loadPuzzleStyles(),
  ]);
  new PuzzleScreen(id, puzzle, way, signal).show(root);
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  const [rules] = await Promise.all([chosenRules(), loadPuzzleStyles()]);
  const asked = query.get("theme");
  const theme = /** @type {import("../protocol.js").ThemeCount["theme"] | null} */ (
    hasMessage(`theme.${asked}`) ? asked : null
  );
  let { id } = params;
  if (id === "next") {
    const preset = nearestPreset(rules).name;
    id = await call("GetNextPuzzle", { preset, theme, after: query.get("after") }, signal);
    rewrite(`/puzzles/${id}${theme ? `?theme=${theme}` : ""}`);
  }
  const next = `/puzzles/next?${new URLSearchParams({ after: id, ...(theme && { theme }) })}`;
  const way = { back: "/puzzles", next, onward: t("puzzles.next"), rated: true };
  await showPuzzle(root, id, way, signal);
}
