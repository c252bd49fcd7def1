// Moves that play themselves, because the player has no other.
import { t } from "../core/i18n.js";
import { parseMove } from "../core/words.js";
import { whyNoBid } from "./facts.js";

/** @typedef {import("../core/types.js").State} State */

/**
 * The last trick, a pass against the computer, and any forced card if the player likes that.
 * @param {State} state
 * @param {boolean} anyCard
 * @returns {string | null}
 */
export function forcedMove({ game, table, asking, phone }, anyCard) {
  const [move, other] = game?.legal ?? [];
  // A move would put an end to a request to take one back.
  if (!move || other || asking) return null;
  // A pass that came by itself would tell other people what the hand lacks.
  if (move === "pass") return table.mode.with_friends || phone ? null : move;
  const wanted = game.hand.length === 1 || anyCard;
  return wanted && parseMove(move).kind === "card" ? move : null;
}

/** Why the player cannot outbid the others. @param {State} state */
export function forcedPassText({ game }) {
  return t("table.forced_pass", { why: whyNoBid(game) });
}
