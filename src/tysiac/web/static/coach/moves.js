// A deal's moves as a score: a column a player, and a row for each round or trick.
import { fill, h, setAttribute } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { gradeName, gradeSign, moveChips } from "./labels.js";

/** @typedef {import("./types.js").Step} Step */

export class MoveList {
  element = h("div.move-list", { role: "group", "aria-label": t("review.moves") });
  #steps;
  #names;
  #buttons;

  /**
   * @param {Step[]} steps
   * @param {string[]} names
   * @param {(made: number) => void} onSelect told how many moves have then been made
   */
  constructor(steps, names, onSelect) {
    this.#steps = steps;
    this.#names = names;
    const seats = names.flatMap((_, seat) => (steps[0]?.hands[seat]?.length ? [seat] : []));
    this.element.style.setProperty("--seats", String(seats.length));
    this.element.append(
      h("span.move-head"),
      ...seats.map((seat) => h("b.move-head", { "aria-hidden": "true" }, names[seat])),
    );
    let row = 1;
    let filled = new Set();
    this.#buttons = steps.slice(0, -1).map((step, ply) => {
      const leads = step.phase === "play" && step.trick.length === 0;
      const label = rowLabel(step);
      const earlier = steps[ply - 1];
      const fresh = !earlier || label !== rowLabel(earlier);
      const wraps = step.phase !== "play" && [...filled].some((seat) => seat >= (step.turn ?? 0));
      if (fresh || wraps) {
        row += 1;
        filled = new Set();
      }
      filled.add(step.turn);
      if (fresh) this.#place(h("span.move-row", label), row, 1);
      const button = h("button.move", { type: "button", onclick: () => onSelect(ply + 1) });
      button.classList.toggle("leads", leads);
      return this.#place(button, row, seats.indexOf(step.turn ?? 0) + 2);
    });
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} row
   * @param {number} column
   */
  #place(cell, row, column) {
    cell.style.gridArea = `${row} / ${column}`;
    return this.element.appendChild(cell);
  }

  /**
   * @param {boolean} open
   * @param {import("./types.js").Decision[]} decisions
   */
  label(open, decisions) {
    for (const [ply, button] of this.#buttons.entries()) {
      const { move, seen, turn } = /** @type {Step} */ (this.#steps[ply]);
      const grade = decisions.find((decision) => decision.ply === ply)?.verdict.grade;
      setAttribute(button, "data-grade", grade);
      fill(
        button,
        h("span.visually-hidden", `${this.#names[turn ?? 0]}: `),
        moveChips((open ? move : seen) ?? ""),
        grade && [gradeSign(grade), h("span.visually-hidden", `, ${gradeName(grade)}`)],
      );
    }
  }

  /** @param {number} made */
  select(made) {
    const current = this.#buttons[Math.max(0, made - 1)];
    const focused = this.element.contains(document.activeElement);
    for (const button of this.#buttons) {
      setAttribute(button, "aria-current", button === current && made > 0 && "step");
      button.tabIndex = button === current ? 0 : -1;
    }
    if (!current) return;
    if (focused) current.focus({ preventScroll: true });
    // Only the list scrolls: on a phone, the table must stay in sight.
    this.element.scrollTop = current.offsetTop - this.element.clientHeight / 2;
  }
}

/** @param {Step} step */
function rowLabel({ phase, tricks }) {
  if (phase === "play") return String(tricks + 1);
  return phase === "dark" || phase === "auction" ? t("coach.stage.auction") : t("review.musik");
}
