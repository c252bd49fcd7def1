// The screen of a puzzle or a lesson: a compact board, the moves so far, the rules, and a panel.
import { loadBoardStyles } from "../board/board.js";
import { cardChip } from "../coach/labels.js";
import { drawMoves } from "../coach/review/moves.js";
import { button } from "../core/controls.js";
import { h, loadStyle } from "../core/dom.js";
import { figure, t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { openSheet } from "../core/sheet.js";
import { rulesButton } from "./rules-button.js";

/** @typedef {import("../coach/review/position.js").Moment} Moment */
/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {string} back
 * @property {import("../protocol.js").Rules} rules
 * @property {() => Moment} moment the one on the board
 * @property {import("../board/board.js").Board} board
 * @property {HTMLElement} panel
 */

const STYLES = [
  "../coach/advice.css",
  "../coach/review/stepper.css",
  "../coach/review/deal.css",
  "./practice.css",
];

export function loadPuzzleStyles() {
  const styles = STYLES.map((name) => loadStyle(new URL(name, import.meta.url)));
  return Promise.all([loadBoardStyles("compact"), ...styles]);
}

/** @param {Moment} moment */
function openMoves(moment) {
  const { steps, made } = moment;
  const list = h("div.move-list");
  const shown = steps[made]?.shown ?? [];
  drawMoves(list, moment, []);
  const musik = h(
    "p.move-chips",
    `${t("review.musik")}: `,
    shown.map((card) => cardChip(card)),
  );
  openSheet({
    name: "so-far",
    title: t("puzzles.so_far"),
    body: [shown.length > 0 && musik, made > 0 ? list : h("p", t("puzzles.no_moves"))],
  });
}

/** @type {(root: HTMLElement, frame: Frame) => void} */
export function puzzleFrame(root, { title, back, rules, moment, board, panel }) {
  const tools = [
    button(t("table.tool.deal"), () => openMoves(moment()), { icon: "trick", name: "so-far" }),
    rulesButton(rules),
  ];
  screen(root, { title, back, wide: true }).replaceWith(
    h(
      "div.deal-review.retrying.puzzle",
      h("section.deal-board", { "aria-label": t("review.table") }, board.element),
      h("div.deal-links", tools),
      h("div.deal-side.panel", panel),
    ),
  );
}

/** Nothing at the start of a game. @type {(scores: number[], names: string[]) => HTMLElement | false} */
export function totalsLine(scores, names) {
  const totals = scores.map((total, seat) => `${names[seat]}\u00a0${figure(total)}`).join(" · ");
  return scores.some(Boolean) && h("p", t("puzzles.totals", { totals }));
}
