// Small things that several parts of the table draw: a card, a suit, a player's picture.
import { cardBack, cardFace, suitSign } from "../art/cards.js";
import { addressOf } from "../art/image.js";
import { initial, portrait } from "../art/people/portraits.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { onSetting, setting } from "../core/settings/settings.js";
import { cardName, HIDDEN, marriageName } from "../core/words.js";

// Twenty backs lie on the table at once, and a background costs less than an element that loads.
function chooseBack() {
  const src = addressOf(cardBack(setting("plainPack")));
  document.documentElement.style.setProperty("--card-back", `url("${src}")`);
}
chooseBack();
onSetting((name) => name === "plainPack" && chooseBack());

export function backPicture() {
  return h("span.card-art.back");
}

/** @type {(card: string, marks?: Node) => HTMLElement} */
export function cardPicture(card, marks) {
  const side = card === HIDDEN ? backPicture() : cardFace(card, language(), setting("plainPack"));
  return h("span.face", side, marks);
}

/**
 * A card to look at.
 * @param {string} card
 * @param {import("../core/dom.js").Attributes} [attributes]
 * @param {import("../core/dom.js").Child} [pinned]
 */
export function stillCard(card, attributes = {}, pinned = null) {
  const name = card === HIDDEN ? null : card;
  return h(
    "span.card",
    { role: "img", "aria-label": cardName(card), "data-card": name, ...attributes },
    cardPicture(card),
    pinned,
  );
}

/** @param {string[]} cards */
export function cardRow(cards) {
  return h(
    "div.card-row",
    cards.map((card) => h("span.card-slot", stillCard(card))),
  );
}

/** @param {import("./types.js").Marriage} marriage */
export function marriageChip({ suit, points }) {
  const label = points ? `${marriageName(suit)}, ${points}` : marriageName(suit);
  return h(
    "span.chip",
    { role: "img", "aria-label": label },
    suit && !points && t("cards.index.K") + t("cards.index.Q"),
    suit ? suitSign(suit) : `${t("cards.index.A")}×4`,
    points && h("span.chip-points", points),
  );
}

/** @type {(face: number | string | null, seat: number) => Element} */
export function seatPicture(face, seat) {
  return typeof face === "string" ? initial(face, seat) : portrait(face);
}

/**
 * Where a seat is, as the player sees the table.
 * @type {(seat: import("./types.js").Seat, seats: import("./types.js").Seat[]) => string}
 */
export function placeOf(seat, seats) {
  const places = [["top"], ["left", "right"], ["left", "top", "right"]][seats.length - 2];
  return places?.[seats.indexOf(seat) - 1] ?? "mine";
}
