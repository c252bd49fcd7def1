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

/** @param {import("./sitting.js").Sitting} sitting */
export function contractCorner(sitting) {
  const { game } = sitting.state;
  const doubled = game.golden ? t("table.golden") : game.dark ? t("table.dark") : null;
  const amount = game.contract ?? game.bid;
  const heading = game.bidder === null ? t("table.auction") : sitting.nameOf(game.bidder);
  const standing = hasBidder(game) ? t("table.winning_bid") : t("table.highest_bid");
  const detail = game.contract === null ? standing : (neededText(game) ?? t("table.contract"));
  return [
    doubled ? h("span.chip.gold.doubled", doubled) : null,
    h("span.corner-name", hasBidder(game) && icon("crown"), h("span", heading)),
    h("strong.corner-figure.numeric", amount ?? "–"),
    h("span.corner-detail", amount === null ? t("table.no_bid") : detail),
  ];
}

/** @param {Game} game */
export function trumpsCorner({ trumps, marriages }) {
  return [
    h("span.marriages", marriages.map(marriageChip)),
    h(
      "span.trumps",
      { "data-trumps": trumps ?? "none" },
      h("span.trumps-sign", trumps && suitSign(trumps)),
      h(
        "span.corner-detail",
        trumps ? t("table.trumps", { suit: suitName(trumps) }) : t("table.no_trumps"),
      ),
    ),
  ];
}
