// The player's hand.
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { cardName, HIDDEN, suitOf } from "../core/words.js";
import { cardPicture } from "./pieces.js";

/** @typedef {import("./types.js").HandCard} HandCard */
/** @typedef {import("./types.js").Drawing} Drawing */

/** @type {(held: HandCard, drawing: Drawing) => string} */
function label({ card, married, fresh }, { trumps }) {
  const words = [
    cardName(card),
    married && t("table.mark.marriage"),
    fresh && t(`table.mark.${fresh}`),
    suitOf(card) === trumps?.suit && t("table.mark.trump"),
  ];
  return words.filter(Boolean).join(", ");
}

/** @type {(held: HandCard, index: number, drawing: Drawing, tabStop?: string) => HTMLElement} */
function handCard(held, index, drawing, tabStop) {
  const { card, barred, chosen, fresh, from = null } = held;
  const name = card !== HIDDEN && card;
  const button = {
    type: "button",
    tabindex: card === tabStop ? 0 : -1,
    "aria-disabled": barred && "true",
    "aria-pressed": chosen?.toString(),
  };
  const still = drawing.ready === undefined;
  return h(
    still ? "span.card" : "button.card",
    {
      ...(still ? { role: "img" } : button),
      ".dimmed": barred,
      ".lifted": held.lifted || chosen,
      ".advised": held.advised,
      "aria-label": label(held, drawing),
      "data-card": name,
      "data-new": fresh,
      "data-motion": name,
      "data-from": drawing.turnsOver ? "face-down" : from === null ? "centre" : `seat-${from}`,
      "data-order": from === null && !drawing.turnsOver ? index * drawing.seats.length : 0,
    },
    cardPicture(
      card,
      h(
        "span.marks",
        fresh && h("span.mark.mark-new", icon(fresh === "musik" ? "musik" : "plus")),
        held.married && h("span.mark.mark-marriage", icon("marriage")),
      ),
    ),
    drawing.extras.onCard?.(card),
  );
}

/** @param {Drawing} drawing */
export function hand(drawing) {
  const { hand: cards, ready, noHand } = drawing;
  const focused = document.activeElement?.getAttribute("data-card");
  const tabStop =
    cards.find(({ card }) => card === focused) ?? cards.find(({ barred }) => !barred) ?? cards[0];
  const slots = cards.map((held, index) =>
    h(
      "span.card-slot",
      { key: held.card, "--from-middle": index - (cards.length - 1) / 2 },
      handCard(held, index, drawing, tabStop?.card),
    ),
  );
  const role = ready === undefined ? "group" : "toolbar";
  return h(
    "div.hand-rest",
    h("div.hand", { role, "aria-label": t("table.your_hand") }, slots),
    noHand && h("p.no-hand", noHand),
  );
}
