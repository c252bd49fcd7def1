// Turns a seat's view and the player's half-made choice into a position for the board.
import { t } from "../../core/i18n.js";
import { clockwise, HIDDEN, parseMove } from "../../core/words.js";
import { defenders, hasBidder, isCovered, isParting, musikSize, neededText } from "../facts.js";
import { handOf } from "./hand.js";
import { cardBacks, seatOf } from "./seats.js";

/** @typedef {Pick<import("../state.js").TableModel, "state" | "moment" | "intent" | "onTurn" | "allows" | "nameOf">} Shown */

/** @type {(shown: Shown) => import("../../board/types.js").Pile[]} */
function piles({ state: { game, seat }, moment, onTurn }) {
  const sizes = game.musik_sizes;
  if (["dark", "auction", "take"].includes(game.phase)) {
    return sizes.map((size, index) => {
      const number = index + 1;
      return {
        cards: Array(size).fill(HIDDEN),
        label: sizes.length > 1 ? t("table.musik_number", { number }) : t("table.musik"),
        closed: true,
        move: onTurn && game.legal.includes(`take ${number}`) ? `take ${number}` : null,
      };
    });
  }
  if (!isParting(game) || (game.bidder === seat && moment !== "musik")) return [];
  const cards = game.musik.length > 0 ? game.musik : Array(musikSize(game)).fill(HIDDEN);
  return [{ cards, label: t("table.musik"), to: game.bidder }];
}

/** @type {(shown: Shown) => import("../../board/types.js").Slot[]} */
function slots(shown) {
  const { state, moment, intent } = shown;
  const { game } = state;
  if (!isParting(game) || game.bidder !== state.seat || moment === "musik") return [];
  return intent.parting.map((chosen, index) => {
    const to = game.phase === "give" ? defenders(game)[index] : undefined;
    const card = parseMove(intent.sent ?? "pass").cards[index] ?? chosen;
    return { card, to, label: to === undefined ? t("table.discard_pile") : shown.nameOf(to) };
  });
}

/** @param {import("../../protocol.js").DealView} game */
function doubling({ golden, dark, phase }) {
  if (golden) return t("table.golden");
  // Until the musik is taken, the call on the cloth says it.
  return dark && phase !== "auction" && phase !== "take" ? t("table.dark") : null;
}

/** @type {(shown: Shown) => import("../../board/types.js").Contract} */
function contract(shown) {
  const { game } = shown.state;
  const amount = game.contract ?? game.bid;
  const standing = hasBidder(game) ? t("table.winning_bid") : t("table.highest_bid");
  const detail =
    game.contract === null ? standing : (neededText(shown.state) ?? t("table.contract"));
  return {
    name: game.bidder === null ? t("table.auction") : shown.nameOf(game.bidder),
    won: hasBidder(game),
    amount,
    detail: amount === null ? t("table.no_bid") : detail,
    doubled: doubling(game),
  };
}

/** @type {(shown: Shown) => import("../../board/types.js").Position} */
export function tablePosition(shown) {
  const { state, moment } = shown;
  const { game } = state;
  const near = state.phone?.near ?? state.seat;
  const unseen = game.phase === "dark" && game.turn === state.seat ? t("table.cards_unseen") : null;
  const sittingOut =
    state.table.rules.sitter_scores === "nothing"
      ? t("table.you_only_sit_out")
      : t("table.you_sit_out");
  return {
    seats: clockwise(near, game.scores.length).map((seat) => seatOf(shown, seat)),
    hand: isCovered(state) ? cardBacks(state, near).map((card) => ({ card })) : handOf(shown),
    ready: isCovered(state) ? undefined : shown.onTurn,
    turnsOver: Boolean(state.phone),
    noHand: game.sitter === state.seat ? sittingOut : unseen,
    dealing: game.history.length === 0,
    piles: piles(shown),
    slots: slots(shown),
    spareMusik: game.musik_sizes.length > 1 && ["discard", "contract", "play"].includes(game.phase),
    winner: moment === "trick" ? game.last_trick?.winner : undefined,
    contract: contract(shown),
    trumps: { suit: game.trumps, marriages: game.marriages },
    declared: moment === "marriage" ? game.marriages.at(-1) : undefined,
  };
}

/** @type {(position: import("../../board/types.js").Position) => typeof position} */
export function withoutCards(position) {
  const seats = position.seats.map((seat) => ({ ...seat, cards: [] }));
  return { ...position, seats, hand: [], piles: [] };
}
