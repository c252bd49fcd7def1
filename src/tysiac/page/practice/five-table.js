// A five's finished deals: the player's result beside the other column, and where they parted.
import { portrait } from "../art/people/portraits.js";
import { endingText, moveChips, stageText } from "../coach/labels.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { seatNames } from "../core/words.js";
import { opponentPortrait } from "../opponents/people.js";
import { figure, total, yardstickName } from "./results.js";

/** @typedef {import("./results.js").FiveSheet} FiveSheet */
/** @typedef {import("../core/dom.js").Child} Child */

/** @type {(sheet: FiveSheet, row: import("../protocol.js").FiveRow) => Child} */
function parting(sheet, { own, master, parting: parted }) {
  const name = yardstickName(sheet);
  if (!master) return sheet.opponent ? t("ladder.playing", { name }) : t("daily.master_playing");
  if (!parted && own.net !== master.net) return t("daily.no_parting");
  if (!parted) return sheet.opponent ? t("ladder.same_path", { name }) : t("daily.same_path");
  return [
    h("span.soft", t("daily.parted", { where: stageText(parted) })),
    h("span", `${t("app.you")}: `, moveChips(parted.own)),
    h("span", `${name}: `, moveChips(parted.master)),
  ];
}

/** @type {(name: string, picture: Child) => HTMLElement} */
const heading = (name, picture) =>
  h("th", { scope: "col" }, h("span.five-player", picture, h("bdi", name)));

/**
 * @param {FiveSheet} sheet
 * @param {import("./results.js").Column} other
 * @param {(at: number) => Child} review the button for a deal, counted from 0
 */
export function fiveTable(sheet, other, review) {
  const { rows, rules, opponent, others } = sheet;
  const names = seatNames(Array(rules.players).fill(null), 0, [null, ...others]);
  /** @type {(score: import("./results.js").DealScore | null | undefined, column?: import("./results.js").Column) => Child} */
  const cell = (score, column) =>
    h(
      "td",
      h("b.numeric", figure(score?.net, column)),
      score && h("small", endingText(score, names.with(0, column?.name ?? t("app.you")))),
    );
  const sums = [total(rows.map(({ own }) => own)), total(other.scores)];
  return h(
    "table.five-table",
    h("caption.visually-hidden", t("advice.head.net")),
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, h("span.visually-hidden", t("review.deals"))),
        heading(t("app.you"), opponent && portrait(null)),
        heading(other.name, opponent && opponentPortrait(opponent)),
      ),
    ),
    rows.map((row, at) =>
      h(
        "tbody",
        h(
          "tr",
          h("th", { scope: "rowgroup", rowspan: 2 }, at + 1),
          cell(row.own),
          cell(other.scores[at], other),
        ),
        h(
          "tr",
          h(
            "td",
            { colspan: 2 },
            h("div.five-parting", h("p", !other.rival && parting(sheet, row)), review(at)),
          ),
        ),
      ),
    ),
    h(
      "tfoot",
      h(
        "tr",
        h("th", { scope: "row", "aria-label": t("daily.total") }, "Σ"),
        sums.map((sum) => h("td", h("b.numeric", figure(sum, other)))),
      ),
    ),
  );
}
