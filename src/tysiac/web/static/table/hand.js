// The player's hand: one lasting button for each card.
import { icon } from "../art/icons.js";
import { fill, firstOf, h, patch, setAttribute } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { cardName, parseMove, sortHand, suitOf, suitOrder } from "../core/words.js";
import { watchGestures } from "./gestures.js";
import { isParting } from "./pace.js";
import { cardPicture } from "./pieces.js";
import { turnText } from "./prompt.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** The cards in the hand as drawn: less those on their way out, or still lying in the musik.
 * @param {Sitting} sitting */
function cardsHeld({ state: { game }, intent, moment }) {
  const away = [
    ...intent.parting,
    ...parseMove(intent.sent ?? "pass").cards,
    ...(moment === "musik" ? game.musik : []),
  ];
  return game.phase === "over" ? [] : game.hand.filter((card) => !away.includes(card));
}

/**
 * @param {string} card
 * @param {string[]} hand
 */
function isMarried(card, hand) {
  const pair = ["K", "Q"].map((rank) => rank + suitOf(card));
  return pair.includes(card) && pair.every((half) => hand.includes(half));
}

/**
 * Whether the card has just come to the hand, and from where.
 * @param {string} card
 * @param {import("../core/types.js").State} state
 */
function newcomer(card, { game, seat }) {
  const choosing = isParting(game) || game.phase === "contract";
  if (choosing && game.bidder === seat && game.musik.includes(card)) return "musik";
  return game.last_trick === null && game.received.includes(card) ? "gift" : null;
}

/** The suits keep their places while the hand is played out.
 * @param {import("../core/types.js").State} state */
function suitPlaces({ game, seat }) {
  const played = game.history
    .filter(([mover]) => mover === seat)
    .map(([, move]) => parseMove(move))
    .filter(({ kind }) => kind === "card" || kind === "marriage");
  return suitOrder([...game.hand, ...played.flatMap(({ cards }) => cards)]);
}

export class Hand {
  element = h("div.hand", { role: "toolbar" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #sitting;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    watchGestures(this.element, {
      ready: () => sitting.onTurn,
      press: (card, how) => this.#press(card, how),
    });
  }

  draw() {
    const cards = sortHand(cardsHeld(this.#sitting), suitPlaces(this.#sitting.state));
    for (const [card, button] of this.#buttons) {
      if (cards.includes(card)) continue;
      button.parentElement?.remove();
      this.#buttons.delete(card);
    }
    cards.forEach((card, index) => {
      const button = this.#buttons.get(card) ?? this.#make(card, index);
      const slot = /** @type {HTMLElement} */ (button.parentElement);
      const there = this.element.children[index] ?? null;
      if (there !== slot) this.element.insertBefore(slot, there);
      slot.style.setProperty("--from-middle", String(index - (cards.length - 1) / 2));
      this.#dress(button, card, cards);
    });
    this.element.setAttribute("aria-label", t("table.your_hand"));
    this.#placeTabStop();
  }

  /** The card that the keyboard should start from. */
  get firstPlayable() {
    return firstOf(this.element, "button:not([aria-disabled])");
  }

  /**
   * @param {string} card
   * @param {number} index
   */
  #make(card, index) {
    const { state } = this.#sitting;
    const gift = state.game.phase === "contract" && state.game.received.includes(card);
    const button = h("button.card", {
      type: "button",
      "data-card": card,
      "data-motion": card,
      "data-from": gift ? `seat-${state.game.bidder}` : "centre",
      "data-order": gift ? 0 : index * state.game.scores.length,
    });
    h("span.card-slot", button);
    this.#buttons.set(card, button);
    return button;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} card
   * @param {string[]} cards
   */
  #dress(button, card, cards) {
    const { state, intent, onTurn } = this.#sitting;
    const married = isMarried(card, cards);
    const fresh = newcomer(card, state);
    const barred = onTurn && this.#isBarred(card);
    if (button.lang !== language()) {
      button.lang = language();
      fill(button, cardPicture(card)).firstElementChild?.append(h("span.marks"));
    }
    patch(
      /** @type {Element} */ (button.querySelector(".marks")),
      fresh && h("span.mark.mark-new", icon(fresh === "musik" ? "musik" : "plus")),
      married && h("span.mark.mark-marriage", icon("marriage")),
    );
    const label = [
      cardName(card),
      married && t("table.mark.marriage"),
      fresh && t(`table.mark.${fresh}`),
      suitOf(card) === state.game.trumps && t("table.mark.trump"),
    ];
    button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    setAttribute(button, "aria-disabled", barred && "true");
    setAttribute(button, "data-new", fresh);
    button.classList.toggle("dimmed", barred);
    button.classList.toggle("lifted", intent.lifted === card);
    const advised = intent.advised.some((move) => parseMove(move).cards.includes(card));
    button.classList.toggle("advised", advised);
  }

  /** @param {string} card */
  #isBarred(card) {
    const sitting = this.#sitting;
    const { game } = sitting.state;
    if (game.phase === "play") return !sitting.allows(card) && !sitting.allows(`marriage ${card}`);
    const choosing = isParting(game) && sitting.intent.parting.includes(null);
    const only = choosing ? sitting.intent.only?.moves : null;
    return only ? !only.some((move) => parseMove(move).cards.includes(card)) : false;
  }

  #placeTabStop() {
    const buttons = [...this.#buttons.values()];
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      this.firstPlayable ??
      buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /**
   * @param {string} card
   * @param {import("./gestures.js").Gesture} how
   */
  #press(card, how) {
    const sitting = this.#sitting;
    const { game } = sitting.state;
    const raised = sitting.intent.lifted === card;
    if (how === "repeat" && !raised) return;
    if (game.phase !== "play" && !isParting(game)) return;
    if (this.#isBarred(card)) return sitting.explain(card);
    if (isParting(game)) return this.#setAside(card);
    const declares = sitting.allows(`marriage ${card}`);
    const sure = raised || how === "flick" || (how === "click" && !declares);
    if (sure) return sitting.choose(declares ? `marriage ${card}` : card);
    sitting.intend({ lifted: card });
    announce(turnText(sitting));
  }

  /** A third card takes the second one's place. @param {string} card */
  #setAside(card) {
    const { intent } = this.#sitting;
    const parting = [...intent.parting];
    const given = intent.only?.moves
      .map((move) => parseMove(move).cards)
      .find((cards) => cards.includes(card));
    if (intent.only && !given) return this.#sitting.explain(card);
    parting[given?.indexOf(card) ?? (parting[0] === null ? 0 : 1)] = card;
    this.#sitting.intend({ parting });
  }
}
