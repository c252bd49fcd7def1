// A deal's moves as a score: a column a player, and a row for each round or trick.
import { fill, firstOf, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { gradeName, gradeSign, moveChips } from "../labels.js";

/** @typedef {import("../../protocol.js").Step} Step */

/** Each move's row, under the heading's, and the label of a row that starts a stage or a trick.
 * @param {Step[]} steps */
export function moveRows(steps) {
  let row = 1;
  return steps.slice(0, -1).map((step, ply) => {
    const earlier = steps[ply - 1];
    const fresh = !earlier || rowLabel(step) !== rowLabel(earlier);
    if (fresh || (step.phase !== "play" && (earlier.turn ?? 0) >= (step.turn ?? 0))) row += 1;
    return { step, row, label: fresh ? rowLabel(step) : null };
  });
}

/**
 * @param {HTMLElement} list
 * @param {import("./position.js").Moment} moment
 * @param {import("../../protocol.js").Decision[]} decisions
 * @param {(made: number) => void} [onSelect] told how many moves have then been made
 */
export function drawMoves(list, { steps, made, names, open }, decisions, onSelect) {
  const seats = names.flatMap((_, seat) => (steps[0]?.hands[seat]?.length ? [seat] : []));
  const cells = moveRows(steps).map(({ step, row, label }, ply) => {
    const turn = step.turn ?? 0;
    const grade = decisions.find((decision) => decision.ply === ply)?.verdict.grade;
    return [
      label && h("span.move-row", { "--cell": `${row} / 1` }, label),
      h(
        onSelect ? "button.move" : "span.move",
        {
          ".leads": step.phase === "play" && step.trick.length === 0,
          "--cell": `${row} / ${seats.indexOf(turn) + 2}`,
          "data-grade": grade,
          ...(onSelect && {
            type: "button",
            tabindex: ply === Math.max(0, made - 1) ? 0 : -1,
            "aria-current": ply === made - 1 && "step",
            onclick: () => onSelect(ply + 1),
          }),
        },
        h("span.visually-hidden", `${names[turn]}: `),
        moveChips((open ? step.move : step.seen) ?? ""),
        grade && [gradeSign(grade), h("span.visually-hidden", `, ${gradeName(grade)}`)],
      ),
    ];
  });
  const heads = seats.map((seat) =>
    h("b.move-head.one-line", { "aria-hidden": "true" }, names[seat]),
  );
  fill(list, { "--seats": seats.length }, h("span.move-head.one-line"), heads, cells);
  const current = firstOf(list, "[tabindex='0']");
  if (!current) return;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  // Only the list scrolls: on a phone, the table must stay in sight.
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** @param {Step} step */
function rowLabel({ phase, tricks }) {
  if (phase === "play") return String(tricks + 1);
  return phase === "dark" || phase === "auction" ? t("coach.stage.auction") : t("review.musik");
}
