// One sentence on whose turn it is, and what for.
import { t } from "../core/i18n.js";
import { marriageName } from "../core/words.js";
import { hasBidder, isOnBarrel } from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @param {Sitting} sitting */
export function promptText(sitting) {
  const { state, moment, intent } = sitting;
  const { game, seat } = state;
  if (moment === "trick" && game.last_trick) return trickText(sitting, game.last_trick.winner);
  if (moment === "marriage") return marriageText(sitting);
  if (moment === "musik") return t("table.your_musik");
  if (game.turn === null || intent.sent) return "";
  if (game.turn === seat) return turnText(sitting);
  const phase =
    hasBidder(game) && game.musik.length === 0 && game.phase === "give" ? "hidden" : game.phase;
  return t(`table.waiting.${phase}`, { name: sitting.nameOf(game.turn) });
}

/**
 * @param {Sitting} sitting
 * @param {number} winner
 */
export function trickText(sitting, winner) {
  if (winner === sitting.state.seat) return t("table.your_trick");
  return t("table.their_trick", { name: sitting.nameOf(winner) });
}

/** @param {Sitting} sitting */
function marriageText(sitting) {
  const { seat = 0, suit = null, points } = sitting.state.game.marriages.at(-1) ?? {};
  return `${sitting.nameOf(seat)}: ${marriageName(suit)}, ${points}.`;
}

/** @param {Sitting} sitting */
export function turnText({ state, intent }) {
  const { game, seat } = state;
  if (game.phase === "auction") {
    if (!game.legal.includes("pass")) return t("table.must_open");
    if (!game.legal.some((move) => move.startsWith("bid "))) return t("table.only_pass");
    return isOnBarrel(state, seat) ? t("table.frozen_bid") : t("table.asked.auction");
  }
  if (game.phase !== "play") return t(`table.asked.${game.phase}`);
  if (intent.lifted) {
    const declares = game.legal.includes(`marriage ${intent.lifted}`);
    return declares ? t("table.offer_marriage") : t("table.tap_again");
  }
  if (game.trick.length > 0) return t("table.asked.play");
  return game.legal.some((move) => move.startsWith("marriage "))
    ? t("table.lead_marriage")
    : t("table.lead");
}
