// One deal, stepped through move by move beside the coach's verdicts.
import { icon } from "../art/icons.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h, setAttribute } from "../core/dom.js";
import { complain, errorText } from "../core/errors.js";
import { signed, t } from "../core/i18n.js";
import { announce, toast } from "../core/notice.js";
import { navigate, rewrite } from "../core/router.js";
import { screen } from "../core/screen.js";
import { moveText, parseMove } from "../core/words.js";
import { Board } from "./board.js";
import { endingText, gradeName, gradeSign, isMarked, moveChips } from "./labels.js";
import { MoveList } from "./moves.js";
import { Retry } from "./retry.js";
import { hindsightView, verdictView } from "./verdict.js";

/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").Decision} Decision */

export class DealScreen {
  #source;
  #deal;
  #steps;
  #board;
  #list;
  #layout = h("div.deal-review");
  #panel = h("section.verdict", { "aria-label": t("review.verdict"), tabindex: 0 });
  #eye = iconButton("eye", t("review.open_cards"), () => this.#turnCards(), "open-cards");
  /** How many of the deal's moves have been made. */
  #made = 0;
  #open = true;
  #hindsight = false;
  /** Null until the grades arrive. @type {Decision[] | null} */
  #decisions = null;
  #waiting = t("review.grading");
  /** @type {Retry | null} */
  #retry = null;

  /**
   * @param {import("./source.js").Source} source
   * @param {number} deal
   * @param {Step[]} steps
   */
  constructor(source, deal, steps) {
    this.#source = source;
    this.#deal = deal;
    this.#steps = steps;
    this.#board = new Board(source.names, source.seat, this.#step(0));
    this.#list = new MoveList(steps, source.names, (made) => this.#go(made));
  }

  /**
   * @param {HTMLElement} root
   * @param {URLSearchParams} query
   */
  show(root, query) {
    const { outline, signal } = this.#source;
    const title = t("review.deal_of", { number: this.#deal, total: outline.deals.length });
    const back = outline.in_play ? `/table/${outline.id}` : this.#source.link();
    const side = h("div.deal-side.panel", this.#panel, this.#list.element);
    fill(this.#layout, this.#board.element, this.#stepper(), side, this.#links());
    screen(root, { title, back, wide: true }).replaceWith(this.#layout);
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#open = !query.has("closed");
    this.#go(Math.trunc(Number(query.get("move"))) || 0);
    if (query.has("retry") && this.#step(this.#made - 1).legal.length > 1) this.#startRetry();
    this.#source.review(this.#deal).then(
      ({ decisions }) => {
        this.#decisions = decisions;
        this.#draw();
      },
      (error) => {
        this.#waiting = errorText(error);
        this.#draw();
      },
    );
  }

  /** @param {number} made */
  #step(made) {
    return /** @type {Step} */ (this.#steps[Math.max(0, made)]);
  }

  #stepper() {
    const last = this.#steps.length - 1;
    return h(
      "div.stepper",
      { role: "group", "aria-label": t("review.step_through") },
      this.#eye,
      iconButton("first", t("review.first"), () => this.#go(0), "first"),
      iconButton("previous", t("review.previous"), () => this.#go(this.#made - 1), "previous"),
      iconButton("next", t("review.next"), () => this.#go(this.#made + 1), "next"),
      iconButton("last", t("review.last"), () => this.#go(last), "last"),
      iconButton("warning", t("review.next_mistake"), () => this.#nextMistake(), "next-mistake"),
    );
  }

  #links() {
    const source = this.#source;
    /** @type {(deal: number, label: string, name: string) => HTMLElement | undefined} */
    const neighbour = (deal, label, name) =>
      source.outline.deals[deal - 1] &&
      h("a.button", { href: source.link({ deal }), "data-action": name }, label);
    const replay = () =>
      source.replay(this.#deal).then(({ id }) => navigate(`/table/${id}`), complain);
    const dealtIn = Boolean(this.#step(0).hands[source.seat]?.length);
    return h(
      "nav.deal-links",
      { "aria-label": t("review.deals") },
      neighbour(this.#deal - 1, t("review.previous_deal"), "previous-deal"),
      neighbour(this.#deal + 1, t("review.next_deal"), "next-deal"),
      h("a.button", { href: source.link(), "data-action": "game" }, t("review.whole_game")),
      dealtIn && button(t("review.replay"), replay, { name: "replay" }),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (modified || this.#retry || document.querySelector("dialog[open]")) return;
    const made = {
      ArrowLeft: this.#made - 1,
      ArrowRight: this.#made + 1,
      Home: 0,
      End: this.#steps.length,
    }[event.key];
    if (made === undefined) return;
    event.preventDefault();
    this.#go(made);
  }

  #turnCards() {
    this.#open = !this.#open;
    this.#go(this.#made);
  }

  #nextMistake() {
    const marked = this.#decisions?.filter(({ verdict }) => isMarked(verdict.grade));
    const next = marked?.find(({ ply }) => ply >= this.#made) ?? marked?.[0];
    if (next) this.#go(next.ply + 1);
    else toast(marked ? t("review.no_mistakes") : this.#waiting);
  }

  /** @param {number} made */
  #go(made) {
    this.#retry?.stop();
    this.#retry = null;
    this.#made = Math.max(0, Math.min(this.#steps.length - 1, made));
    const closed = !this.#open && { closed: 1 };
    rewrite(this.#source.link({ deal: this.#deal, move: this.#made, ...closed }));
    this.#draw();
    if (this.#made === 0) return;
    const { turn } = this.#step(this.#made - 1);
    const grade = this.#decision()?.verdict.grade;
    const said = `${this.#source.names[turn ?? 0]}: ${moveText(this.#move())}.`;
    announce(grade ? `${said} ${gradeName(grade)}.` : said);
  }

  /** The last move made, as far as it may be seen. */
  #move() {
    const { move, seen } = this.#step(this.#made - 1);
    return (this.#open ? move : seen) ?? "";
  }

  #decision() {
    return this.#decisions?.find(({ ply }) => ply === this.#made - 1);
  }

  #draw() {
    this.#layout.toggleAttribute("data-graded", this.#decisions !== null);
    if (this.#retry) return;
    this.#layout.classList.remove("retrying");
    setAttribute(this.#eye, "aria-pressed", String(this.#open));
    fill(this.#eye, icon(this.#open ? "eye" : "eye-off"));
    this.#list.label(this.#open, this.#decisions ?? []);
    const { cards } = parseMove(this.#move());
    this.#board.draw({
      parted: this.#made > 0 && cards.length === 2 ? cards : [],
      step: this.#step(this.#made),
      open: this.#open,
      mover: this.#made > 0 ? this.#step(this.#made - 1).turn : null,
      laid: this.#laid(),
      signs: signsFor(this.#decision()),
    });
    const ended = this.#made === this.#steps.length - 1;
    fill(this.#panel, this.#comment(), ended && this.#result());
    this.#list.select(this.#made);
  }

  /** A finished trick stays in the middle until the next step. */
  #laid() {
    const { trick, last_trick: last } = this.#step(this.#made);
    return trick.length > 0 ? trick : last;
  }

  #comment() {
    const { names, seat } = this.#source;
    const decision = this.#decision();
    if (decision) return this.#verdict(decision);
    if (this.#made === 0) return this.#opening();
    const { turn, legal } = this.#step(this.#made - 1);
    const head = h("h2.verdict-move", `${names[turn ?? 0]}: `, moveChips(this.#move()));
    if (turn !== seat) return head;
    const forced = legal.length === 1 || this.#decisions;
    return [head, h("p.soft", forced ? t("review.forced") : this.#waiting)];
  }

  #opening() {
    const marked = this.#decisions?.filter(({ verdict }) => isMarked(verdict.grade));
    const first = () => {
      this.#nextMistake();
      this.#panel.focus({ preventScroll: true });
    };
    const count = marked?.length ?? 0;
    const found = count > 0 ? t("review.marked", { count }) : t("review.no_mistakes");
    return [
      this.#result(),
      h("p", marked ? found : this.#waiting),
      count > 0 &&
        button(t("review.first_mistake"), first, { primary: true, name: "first-mistake" }),
    ];
  }

  #result() {
    const { names, outline } = this.#source;
    const row = /** @type {import("./types.js").DealRow} */ (outline.deals[this.#deal - 1]);
    const changes = row.changes.map((change, seat) =>
      h("li", h("span.standing-name", names[seat]), h("b.numeric", signed(change))),
    );
    return [h("h2", endingText(row, names)), h("ul.standing", changes)];
  }

  /** @param {Decision} decision */
  #verdict({ verdict, hindsight, ply }) {
    const playing = this.#step(0).hands.filter((hand) => hand.length > 0).length;
    const retry = () => this.#startRetry();
    const remember = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      this.#hindsight = target.open;
    };
    return [
      verdictView(verdict, this.#source.names),
      isMarked(verdict.grade) &&
        button(t("review.retry"), retry, { primary: true, icon: "refresh", name: "retry" }),
      hindsight &&
        h(
          "details.hindsight",
          { open: this.#hindsight, ontoggle: remember },
          h("summary", t("review.hindsight")),
          hindsightView(hindsight, playing, this.#step(ply).trick.length),
        ),
    ];
  }

  #startRetry() {
    const ply = Math.max(0, this.#made - 1);
    const leave = () => {
      this.#go(ply + 1);
      this.#panel.focus({ preventScroll: true });
    };
    const parts = { source: this.#source, board: this.#board, panel: this.#panel };
    this.#retry = new Retry({ ...parts, deal: this.#deal, ply, step: this.#step(ply), leave });
    this.#layout.classList.add("retrying");
    this.#retry.ask();
    scrollTo(0, 0);
    this.#panel.querySelector("h2")?.focus({ preventScroll: true });
  }
}

/**
 * The grade on the cards that were played, and a star on those that should have been.
 * @param {Decision} [decision]
 */
function signsFor(decision) {
  /** @type {Map<string, Node>} */
  const signs = new Map();
  if (!decision) return signs;
  const { played, better, grade } = decision.verdict;
  for (const card of parseMove(better[0]?.move ?? "pass").cards) signs.set(card, gradeSign("best"));
  for (const card of parseMove(played.move).cards) signs.set(card, gradeSign(grade));
  return signs;
}
