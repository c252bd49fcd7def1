// Moves side by side, with the figures that rank them and what each figure means.
import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { parseMove } from "../core/words.js";
import { gradeSign, moveChips, withPercent } from "./labels.js";

/** @typedef {import("../protocol.js").Suggestion} Suggestion */
/**
 * @typedef {object} Column
 * @property {"make" | "beat" | "net" | "win"} name
 * @property {(suggestion: Suggestion) => import("../core/dom.js").Child} cell
 */

/** Never minus zero. @param {number} figure */
const whole = (figure) => Math.round(figure) || 0;

/**
 * A pass among bids has another aim than the heading's, and says so.
 * @param {Suggestion[]} all
 * @returns {Column[]}
 */
function columnsFor(all) {
  const aims = /** @type {const} */ (["make", "beat"]);
  const usual = aims.find((aim) => all.some((each) => each.aim === aim && each.chance_shown));
  /** @param {Suggestion} suggestion */
  const cell = ({ aim, chance_shown: chance }) => {
    if (!chance) return "–";
    return [aim !== usual && h("small.soft", t(`advice.head.${aim}`), " "), withPercent(chance)];
  };
  /** @type {Column[]} */
  const columns = [{ name: "net", cell: ({ net }) => signed(whole(net)) }];
  if (usual) columns.unshift({ name: usual, cell });
  if (all[0]?.win_shown)
    columns.push({ name: "win", cell: ({ win_shown: win }) => withPercent(win ?? "") });
  return columns;
}

/** @type {(all: Suggestion[], columns: Column[]) => HTMLElement} */
function legend(all, columns) {
  const names = columns.map(({ name }) => name);
  const shown = new Set([...names, ...(names[0] === "net" ? [] : all.map(({ aim }) => aim))]);
  const { move, points, net } = /** @type {Suggestion} */ (all[0]);
  // A last card can lose its star for a risk that no figure shows. The sentences say so.
  const byPoints = all.every((each) => each.starred || whole(each.net) < whole(net));
  const ranking = names.includes("win") ? "win" : byPoints && "net";
  // Worked out from the rounded figures, so that the sum comes out.
  const top = { own: signed(whole(points)), others: signed(whole(points) - whole(net)) };
  const lines = ["make", "beat", "net", "win"]
    .filter((name) => shown.has(name))
    .map((name) =>
      h(
        "li",
        h("b", t(`advice.head.${name}`), ": "),
        t(`advice.means.${name}`, top),
        name === ranking && ` ${t("advice.ranks")}`,
      ),
    );
  const gifts = parseMove(move).kind === "give" && h("li", t("advice.gift_order"));
  return h("ul.advice-legend", gifts, lines);
}

/** Contracts are told apart by their numbers, and the word leaves no room. @param {string} move */
function moveCell(move) {
  const { kind, number } = parseMove(move);
  return kind === "contract" ? h("span.move-chips", number) : moveChips(move);
}

/**
 * @param {Suggestion[]} all best first
 * @param {import("../protocol.js").Verdict} [verdict] on the one that was played
 */
export function figuresView(all, verdict) {
  const columns = columnsFor(all);
  const rows = all.map((suggestion) => {
    const played = suggestion === verdict?.played;
    const grade = suggestion.starred ? "best" : played && verdict.grade;
    const move = [
      grade ? gradeSign(grade) : h("span.grade-sign"),
      suggestion.starred && h("span.visually-hidden", t("coach.grade.best"), ": "),
      h("span", moveCell(suggestion.move), " ", played && h("small.soft", t("review.played"))),
    ];
    return h(
      "tr",
      { "data-move": suggestion.move, ".starred": suggestion.starred },
      h("th", { scope: "row" }, h("span.advice-move", move)),
      columns.map(({ cell }) => h("td", cell(suggestion))),
    );
  });
  const heads = ["move", ...columns.map(({ name }) => name)].map((name) =>
    h("th", { scope: "col" }, t(`advice.head.${name}`)),
  );
  const equal = all.filter(({ starred }) => starred).length > 1;
  return h(
    "div.advice-figures",
    h("table.advice", h("thead", h("tr", heads)), h("tbody", rows)),
    equal && h("p.advice-equal", t("why.starred_equal")),
    legend(all, columns),
  );
}
