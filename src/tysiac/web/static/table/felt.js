// The middle of the table: the musik, the calls of the auction, the gifts and the trick.
import { rosette, wreath } from "../art/ornament.js";
import { h, patch } from "../core/dom.js";
import { capital, t } from "../core/i18n.js";
import { cardName, HIDDEN, marriageName, parseMove, SUITS } from "../core/words.js";
import { contractCorner, trumpsCorner } from "./corners.js";
import { isParting } from "./pace.js";
import { cardPicture, defenders, partedCards, placeOf, stillCard } from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("../core/types.js").State} State */

/** @param {Sitting} sitting */
function trickOnCloth({ state: { game, seat }, moment, intent }) {
  if (moment === "trick" && game.last_trick) return game.last_trick.cards;
  const [card] = game.phase === "play" ? parseMove(intent.sent ?? "pass").cards : [];
  return card ? [...game.trick, /** @type {const} */ ([seat, card])] : game.trick;
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
function playedCard(sitting, seat) {
  const [, card] = trickOnCloth(sitting).find(([player]) => player === seat) ?? [];
  if (!card) return null;
  return stillCard(card, {
    "aria-label": `${sitting.nameOf(seat)}: ${cardName(card)}`,
    "data-motion": card,
    "data-from": `seat-${seat}`,
  });
}

/** Another player's gift, on its way to a third.
 * @param {State} state
 * @param {number} seat */
function passingGift({ game, seat: mine }, seat) {
  if (game.phase !== "contract" || game.bidder === mine || seat === mine) return null;
  const card = partedCards(game, "give")[defenders(game).indexOf(seat)];
  const path = {
    "data-motion": `gift ${seat}`,
    "data-from": `seat-${game.bidder}`,
    "data-to": `seat-${seat}`,
  };
  return card ? stillCard(card, path) : null;
}

/**
 * What a seat last said in the auction, or the contract that an opponent has just named.
 * @param {Sitting} sitting
 * @param {number} seat
 */
function call(sitting, seat) {
  const { game } = sitting.state;
  const sent = seat === sitting.state.seat ? sitting.intent.sent : null;
  const move = sent ?? game.history.findLast(([mover]) => mover === seat)?.[1];
  const { kind, number } = parseMove(move ?? "look");
  const bidding =
    ["auction", "take"].includes(game.phase) && ["bid", "pass", "dark"].includes(kind);
  const naming =
    kind === "contract" && seat !== sitting.state.seat && game.history.at(-1)?.[0] === seat;
  if (!bidding && !naming) return null;
  return h(
    "span.call",
    { "data-place": placeOf(sitting.state, seat), "data-kind": kind },
    h("span.visually-hidden", `${sitting.nameOf(seat)}: `),
    t(`table.call.${kind}`, { number }),
  );
}

export class Felt {
  #centre = h("div.centre");
  #contract = h("div.corner.corner-contract");
  #trumps = h("div.corner.corner-trumps");
  #aside = h("div.aside");
  #event = h("div.event");
  #spare = h("div.spare");
  #spots;
  #calls;
  #sitting;
  #guard;

  /**
   * @param {Sitting} sitting
   * @param {import("./guard.js").Guard} guard
   */
  constructor(sitting, guard) {
    this.#sitting = sitting;
    this.#guard = guard;
    const { state } = sitting;
    this.#spots = state.table.seats.map((_, seat) =>
      h("div.spot", { "data-seat": seat, "data-place": placeOf(state, seat) }),
    );
    this.#calls = state.table.seats.map(() => h("div"));
    this.element = h(
      "div.felt",
      h("div.watermark", { "data-anchor": "centre" }, rosette()),
      this.#aside,
      this.#spare,
      this.#calls,
      this.#centre,
      h("div.trick", this.#spots),
      this.#contract,
      this.#trumps,
      this.#event,
    );
  }

  /** @param {HTMLElement[]} asides the buttons that end a deal, which sit away from the hand */
  draw(asides) {
    const sitting = this.#sitting;
    const { state, moment } = sitting;
    const winner = moment === "trick" ? state.game.last_trick?.winner : undefined;
    this.#spots.forEach((spot, seat) => {
      const card = playedCard(sitting, seat);
      if (winner !== undefined) card?.setAttribute("data-to", `seat-${winner}`);
      patch(spot, card ?? passingGift(state, seat));
      spot.classList.toggle("winning", seat === winner);
    });
    this.#calls.forEach((holder, seat) => {
      patch(holder, call(sitting, seat));
    });
    patch(this.#centre, ...this.#centrePiles());
    patch(this.#spare, this.#spareMusik());
    patch(this.#aside, ...asides);
    patch(this.#contract, ...contractCorner(sitting));
    patch(this.#trumps, ...trumpsCorner(state.game));
    patch(this.#event, moment === "marriage" && this.#marriage());
  }

  #centrePiles() {
    const { state, moment } = this.#sitting;
    const { game } = state;
    if (["dark", "auction", "take"].includes(game.phase)) {
      return game.musik_sizes.map((size, index) => this.#hiddenMusik(size, index));
    }
    if (!isParting(game)) return [];
    if (game.bidder !== state.seat || moment === "musik") return [this.#turnedMusik()];
    return [0, 1].map((index) => this.#partingSlot(index));
  }

  /**
   * @param {number} size
   * @param {number} index
   */
  #hiddenMusik(size, index) {
    const sitting = this.#sitting;
    const move = `take ${index + 1}`;
    const two = sitting.state.game.musik_sizes.length > 1;
    const label = two ? t("table.musik_number", { number: index + 1 }) : t("table.musik");
    const cards = Array.from({ length: size }, (_, card) =>
      h(
        "span.card-slot",
        h("span.card", { "data-motion": `musik ${index} ${card}` }, cardPicture(HIDDEN)),
      ),
    );
    const contents = [h("span.card-row", cards), h("span.caption", label)];
    if (!sitting.onTurn || !sitting.state.game.legal.includes(move))
      return h("div.musik.closed", contents);
    // The dock has the same choice for the keyboard.
    return h(
      "div.musik.closed.choosable",
      { onclick: this.#guard.once(() => sitting.choose(move)) },
      contents,
    );
  }

  #turnedMusik() {
    const { game } = this.#sitting.state;
    const hidden = Array(game.scores.length === 2 ? 2 : 3).fill(HIDDEN);
    const cards = (game.musik.length > 0 ? game.musik : hidden).map((card, index) =>
      h(
        "span.card-slot",
        stillCard(card, {
          "data-motion": card === HIDDEN ? `musik 0 ${index}` : card,
          "data-from": "face-down",
          "data-order": index,
          "data-to": `seat-${game.bidder}`,
        }),
      ),
    );
    return h(
      "div.musik",
      { role: "group", "aria-label": t("table.musik") },
      h("span.card-row", cards),
    );
  }

  /** The musik that nobody took, which goes with the last trick. */
  #spareMusik() {
    const { game } = this.#sitting.state;
    const lying =
      game.musik_sizes.length > 1 && ["discard", "contract", "play"].includes(game.phase);
    if (!lying) return null;
    const label = t("table.spare_musik");
    return h(
      "span.card-row",
      { role: "img", "aria-label": label, title: label },
      [0, 1].map(() => h("span.card-slot", h("span.card", cardPicture(HIDDEN)))),
    );
  }

  /** @param {number} index */
  #partingSlot(index) {
    const sitting = this.#sitting;
    const { game } = sitting.state;
    const card =
      (sitting.intent.sent && parseMove(sitting.intent.sent).cards[index]) ||
      sitting.intent.parting[index];
    const receiver = game.phase === "give" ? defenders(game)[index] : undefined;
    const caption = receiver === undefined ? t("table.discard_pile") : sitting.nameOf(receiver);
    const takeBack = (/** @type {MouseEvent} */ event) => {
      if (sitting.onTurn && event.detail <= 1)
        sitting.intend({
          parting: sitting.intent.parting.map((kept, at) => (at === index ? null : kept)),
        });
    };
    const chosen =
      card &&
      h(
        "button.card",
        {
          type: "button",
          "aria-label": t("table.return_card", { card: cardName(card), place: caption }),
          "data-action": `return-${index}`,
          "data-card": card,
          "data-motion": card,
          "data-to": receiver === undefined ? "centre" : `seat-${receiver}`,
          onclick: takeBack,
        },
        cardPicture(card),
      );
    return h("div.parting", h("span.parting-slot", chosen || null), h("span.caption", caption));
  }

  #marriage() {
    const marriage = this.#sitting.state.game.marriages.at(-1);
    if (!marriage) return null;
    const { suit, points } = marriage;
    const cards = suit ? [`K${suit}`, `Q${suit}`] : SUITS.map((each) => `A${each}`);
    const pictures = cards.map((card) => h("span.card", cardPicture(card)));
    const half = pictures.length / 2;
    return h(
      "div.wedding",
      { "aria-hidden": "true" },
      h(
        "div.wedding-party",
        h("span.wedding-side", pictures.slice(0, half)),
        h("span.wedding-wreath", wreath(), h("strong.numeric", points)),
        h("span.wedding-side", pictures.slice(half)),
      ),
      h("span.wedding-title.chip.gold", capital(marriageName(suit))),
    );
  }
}
