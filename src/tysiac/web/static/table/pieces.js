// Small things that several parts of the table draw: a card, a suit, a player's picture.
import { cardBack, cardFace, suitSign } from "../art/cards.js";
import { initial, portrait } from "../art/portraits.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { cardName, HIDDEN, marriageName } from "../core/words.js";

// Twenty backs lie on the table at once. As one image they cost a phone far less than as drawings.
const back = new Blob([new XMLSerializer().serializeToString(cardBack())], {
  type: "image/svg+xml",
});
document.documentElement.style.setProperty("--card-back", `url("${URL.createObjectURL(back)}")`);

export function backPicture() {
  return h("span.card-art.back");
}

/** @param {string} card */
export function cardPicture(card) {
  return h("span.face", card === HIDDEN ? backPicture() : cardFace(card, language()));
}

/**
 * A card to look at.
 * @param {string} card
 * @param {import("../core/dom.js").Attributes} [attributes]
 */
export function stillCard(card, attributes = {}) {
  const name = card === HIDDEN ? null : card;
  return h(
    "span.card",
    { role: "img", "aria-label": cardName(card), "data-card": name, ...attributes },
    cardPicture(card),
  );
}

/** @param {string[]} cards */
export function cardRow(cards) {
  return h(
    "div.card-row",
    cards.map((card) => h("span.card-slot", stillCard(card))),
  );
}

/** @param {{suit: string | null, points: number}} marriage */
export function marriageChip({ suit, points }) {
  return h(
    "span.chip",
    { role: "img", "aria-label": `${marriageName(suit)}, ${points}` },
    suit ? suitSign(suit) : `${t("cards.index.A")}×4`,
    h("span.chip-points", points),
  );
}

/**
 * @param {import("../core/types.js").State} state
 * @param {number} seat
 */
export function seatPicture({ table, seat: mine }, seat) {
  const { kind, name } = table.seats[seat] ?? {};
  if (seat === mine) return portrait(null);
  return kind === "human" && name ? initial(name, seat) : portrait(seat);
}

/**
 * Where a seat is, as the player sees the table.
 * @param {import("../core/types.js").State} state
 * @param {number} seat
 */
export function placeOf({ table, seat: mine }, seat) {
  const count = table.seats.length;
  const places = [["top"], ["left", "right"], ["left", "top", "right"]][count - 2] ?? [];
  return places[(seat - mine + count - 1) % count] ?? "mine";
}

/** The bidder's opponents, in the order that they get their gifts.
 * @param {import("../core/types.js").Game} game */
export function defenders({ scores, bidder, sitter }) {
  return scores
    .map((_, step) => ((bidder ?? 0) + step) % scores.length)
    .filter((seat) => seat !== bidder && seat !== sitter);
}

/** Whether the bidding is over, so that the highest bidder is the bidder.
 * @param {import("../core/types.js").Game} game */
export function hasBidder({ phase, bidder }) {
  return bidder !== null && phase !== "dark" && phase !== "auction";
}

/** The cards of the last move of one kind in this deal.
 * @param {import("../core/types.js").Game} game
 * @param {string} kind */
export function partedCards({ history }, kind) {
  const move = history.findLast(([, text]) => text.startsWith(`${kind} `));
  return move?.[1].split(" ").slice(1) ?? [];
}

/**
 * @param {import("../core/types.js").State} state
 * @param {number} seat
 */
export function isOnBarrel({ table, game }, seat) {
  return game.winner === null && table.barrel !== null && (game.scores[seat] ?? 0) >= table.barrel;
}
