// One sentence on whose turn it is, and what for.

import { t } from "../../core/i18n.js";
import { marriageName } from "../../core/words.js";
import { hasBidder, whyNoBid } from "../facts.js";

/** @typedef {import("../state.js").TableModel} TableModel */

/** @param {TableModel} model */
export function promptText(model) {
  const { state, moment, intent } = model;
  const { game, seat } = state;
  if (moment === "trick" && game.last_trick) return trickText(model, game.last_trick.winner);
  if (moment === "marriage") return marriageText(model);
  if (moment === "musik") return t("table.your_musik");
  if (game.turn === null || intent.sent) return "";
  if (game.turn === seat) return state.finishing ? t("table.finishing") : turnText(model);
  const phase =
    hasBidder(game) && game.musik.length === 0 && game.phase === "give" ? "hidden" : game.phase;
  return t(`table.waiting.${phase}`, { name: model.nameOf(game.turn) });
}

/**
 * @param {TableModel} model
 * @param {number} winner
 */
export function trickText(model, winner) {
  if (winner === model.state.seat) return t("table.your_trick");
  return t("table.their_trick", { name: model.nameOf(winner) });
}

/** @param {TableModel} model */
function marriageText(model) {
  const { seat = 0, suit = null, points } = model.state.game.marriages.at(-1) ?? {};
  return `${model.nameOf(seat)}: ${marriageName(suit)}, ${points}.`;
}

/** @param {TableModel} model */
export function turnText({ state, intent }) {
  const { game, seat } = state;
  if (game.phase === "auction") {
    if (!game.legal.includes("pass")) return t("table.must_open");
    if (!game.legal.some((move) => move.startsWith("bid "))) return whyNoBid(game);
    return state.game.on_barrel[seat] ? t("table.frozen_bid") : t("table.asked.auction");
  }
  if (game.legal.filter((move) => move.startsWith("contract ")).length === 1)
    return t("table.asked.fixed_contract");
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
