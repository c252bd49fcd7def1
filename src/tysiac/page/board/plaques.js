// What the deal is being played for: the contract in one corner of the cloth, trumps in the other.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { suitName } from "../core/words.js";
import { marriageChip } from "./pieces.js";

/** @param {import("./types.js").Contract} contract */
export function contractPlaque({ name, won, amount, detail, doubled }) {
  return h(
    "div.corner.corner-contract",
    h("span.corner-chips", doubled && h("span.chip.gold", doubled)),
    h(
      "span.corner-plate.plate",
      h("span.corner-name", won && icon("crown"), h("span.one-line", name)),
      h("strong.corner-figure", amount ?? icon("auction")),
      h("span.corner-detail", detail),
    ),
  );
}

/** @param {NonNullable<import("./types.js").Position["trumps"]>} trumps */
export function trumpsPlaque({ suit, marriages }) {
  const detail = suit ? t("table.trumps", { suit: suitName(suit) }) : t("table.no_trumps");
  return h(
    "div.corner.corner-trumps",
    h("span.corner-chips.marriages", marriages.map(marriageChip)),
    h(
      "span.corner-plate.plate",
      { key: suit, "data-trumps": suit ?? "none" },
      h("span.trumps-sign", suit ? suitSign(suit) : icon("marriage")),
      h("span.corner-detail", detail),
    ),
  );
}
