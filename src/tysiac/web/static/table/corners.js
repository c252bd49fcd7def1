// What the deal is being played for: the contract in one corner of the cloth, trumps in the other.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { setting } from "../core/settings.js";
import { suitName } from "../core/words.js";
import { hasBidder, marriageChip } from "./pieces.js";

/** @typedef {import("../core/types.js").Game} Game */

/** The points that the bidder still needs, once there is a contract. @param {Game} game */
export function neededText({ contract, bidder, points }) {
  if (contract === null || bidder === null || !setting("runningPoints")) return null;
  const count = contract - (points[bidder] ?? 0);
  return count > 0 ? t("table.needs", { count }) : t("table.contract_reached");
}

/** @param {Game} game */
function doubling({ golden, dark, phase }) {
  if (golden) return t("table.golden");
  // Until the musik is taken, the call on the cloth says it.
  return dark && phase !== "auction" && phase !== "take" ? t("table.dark") : null;
}

/** @param {import("./sitting.js").Sitting} sitting */
export function contractCorner(sitting) {
  const { game } = sitting.state;
  const doubled = doubling(game);
  const amount = game.contract ?? game.bid;
  const heading = game.bidder === null ? t("table.auction") : sitting.nameOf(game.bidder);
  const standing = hasBidder(game) ? t("table.winning_bid") : t("table.highest_bid");
  const detail = game.contract === null ? standing : (neededText(game) ?? t("table.contract"));
  return [
    h("span.corner-chips", doubled && h("span.chip.gold", doubled)),
    h(
      "span.corner-plate.plate",
      h("span.corner-name", hasBidder(game) && icon("crown"), h("span", heading)),
      h("strong.corner-figure", amount ?? icon("auction")),
      h("span.corner-detail", amount === null ? t("table.no_bid") : detail),
    ),
  ];
}

/** @param {Game} game */
export function trumpsCorner({ trumps, marriages }) {
  return [
    h("span.corner-chips.marriages", marriages.map(marriageChip)),
    h(
      "span.corner-plate.plate",
      { "data-trumps": trumps ?? "none" },
      h("span.trumps-sign", trumps ? suitSign(trumps) : icon("marriage")),
      h(
        "span.corner-detail",
        trumps ? t("table.trumps", { suit: suitName(trumps) }) : t("table.no_trumps"),
      ),
    ),
  ];
}
