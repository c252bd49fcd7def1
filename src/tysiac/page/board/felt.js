// The middle of the table: the musik, the calls of the auction, the gifts and the trick.
import { rosette, wreath } from "../art/ornament.js";
import { h } from "../core/dom.js";
import { capital, t } from "../core/i18n.js";
import { cardName, HIDDEN, marriageName, parseMove, SUITS } from "../core/words.js";
import { cardPicture, placeOf, stillCard } from "./pieces.js";
import { contractPlaque, trumpsPlaque } from "./plaques.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Drawing} Drawing */

/** @param {number | null | undefined} seat */
const anchorOf = (seat) => (typeof seat === "number" ? `seat-${seat}` : null);

/** What lies before a player. @type {(seat: Seat, drawing: Drawing) => HTMLElement} */
function spot(player, { seats, winner, extras }) {
  const { seat, name, played, gift } = player;
  /** @type {(motion: string, from: number, to?: number) => import("../core/dom.js").Attributes} */
  const path = (motion, from, to) => ({
    key: motion,
    "data-motion": motion,
    "data-from": anchorOf(from),
    "data-to": anchorOf(to),
  });
  return h(
    "div.spot",
    { "data-seat": seat, "data-place": placeOf(player, seats), ".winning": seat === winner },
    played
      ? [
          stillCard(
            played,
            { "aria-label": `${name}: ${cardName(played)}`, ...path(played, seat, winner) },
            extras.onCard?.(played),
          ),
          h("span.caption.one-line", { "aria-hidden": "true" }, name),
        ]
      : gift && stillCard(gift.card, path(`gift ${seat}`, gift.from, seat)),
  );
}

/** @type {(seat: Seat, drawing: Drawing) => HTMLElement | null} */
function callBubble(seat, { seats }) {
  if (!seat.call) return null;
  const { kind, number } = parseMove(seat.call);
  return h(
    "span.call",
    { key: `${seat.seat} ${seat.call}`, "data-place": placeOf(seat, seats), "data-kind": kind },
    h("span.visually-hidden", `${seat.name}: `),
    t(`table.call.${kind}`, { number }),
  );
}

/** @type {(pile: import("./types.js").Pile, index: number, drawing: Drawing) => HTMLElement} */
function pile({ cards, label, closed, move, to }, index, { listener, extras }) {
  const slots = cards.map((card, order) => {
    const motion = { "data-motion": card === HIDDEN ? `musik ${index} ${order}` : card };
    const path = { "data-from": "face-down", "data-order": order, "data-to": anchorOf(to) };
    const picture = closed
      ? h("span.card", motion, cardPicture(card))
      : stillCard(card, { ...motion, ...path }, extras.onCard?.(card));
    return h("span.card-slot", { key: card }, picture);
  });
  const row = h("span.card-row", slots);
  if (!closed) return h("div.musik", { role: "group", "aria-label": label }, row);
  // A button elsewhere has the same choice for the keyboard.
  const onclick = move && ((/** @type {MouseEvent} */ event) => listener.onPile?.(move, event));
  const caption = h("span.caption.one-line", label);
  return h("div.musik.closed", { ".choosable": move, onclick }, row, caption);
}

/** @type {(slot: import("./types.js").Slot, index: number, drawing: Drawing) => HTMLElement} */
function partingSlot({ card, label, to }, index, { listener }) {
  const chosen =
    card &&
    h(
      "button.card",
      {
        type: "button",
        "aria-label": t("table.return_card", { card: cardName(card), place: label }),
        "data-action": `return-${index}`,
        "data-card": card,
        "data-motion": card,
        "data-to": anchorOf(to) ?? "centre",
        onclick: (event) => listener.onSlot?.(index, event),
      },
      cardPicture(card),
    );
  return h("div.parting", h("span.parting-slot", chosen), h("span.caption.one-line", label));
}

/** The musik that nobody took, which goes with the last trick. */
function spareMusik() {
  const label = t("table.spare_musik");
  return h(
    "span.card-row",
    { role: "img", "aria-label": label, title: label },
    [0, 1].map(() => h("span.card-slot", h("span.card", cardPicture(HIDDEN)))),
  );
}

/** @param {import("./types.js").Marriage} marriage */
function celebration({ suit, points }) {
  const cards = suit ? [`K${suit}`, `Q${suit}`] : SUITS.map((each) => `A${each}`);
  const pictures = cards.map((card) => h("span.card", cardPicture(card)));
  const half = pictures.length / 2;
  return h(
    "div.marriage",
    { "aria-hidden": "true" },
    h(
      "div.marriage-party",
      h("span.marriage-side", pictures.slice(0, half)),
      h("span.marriage-wreath", wreath(), h("strong.numeric", points)),
      h("span.marriage-side", pictures.slice(half)),
    ),
    h("span.marriage-title.chip.gold", capital(marriageName(suit))),
  );
}

/** @param {Drawing} drawing */
export function felt(drawing) {
  const { seats, piles, slots, contract, trumps, declared } = drawing;
  return h(
    "div.felt",
    h("div.watermark", { "data-anchor": "centre" }, rosette()),
    drawing.extras.onCloth,
    h("div.spare", drawing.spareMusik && spareMusik()),
    seats.map((seat) => callBubble(seat, drawing)),
    h(
      "div.centre",
      piles.map((each, index) => pile(each, index, drawing)),
      slots?.map((slot, index) => partingSlot(slot, index, drawing)),
    ),
    h(
      "div.trick",
      seats.map((seat) => spot(seat, drawing)),
    ),
    contract && contractPlaque(contract),
    trumps && trumpsPlaque(trumps),
    h("div.event", declared && celebration(declared)),
  );
}
