// The card table of a review. It draws one step and knows no rules.
import { cardBack, cardFace, suitSign } from "../art/cards.js";
import { rosette } from "../art/ornament.js";
import { fill, h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { cardName, HIDDEN, marriageName, sortHand, suitName, suitOrder } from "../core/words.js";

/** @typedef {import("./types.js").Step} Step */
/**
 * @typedef {object} Scene
 * @property {Step} step
 * @property {boolean} open whether the cards that the seat could not see are shown
 * @property {number | null} mover whose place is lit
 * @property {import("./types.js").Play[]} [laid] what lies in the middle, if not the step's own
 * @property {string[]} [parted] gifts or discards just made, which lie there instead
 * @property {Map<string, Node>} [signs] grades to pin on cards
 * @property {{allowed: Set<string>, chosen: string[], onPick: (card: string) => void}} [picking]
 */

const SLIDE = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.2, 1)" };

export class Board {
  element = h("section.board", { "aria-label": t("review.table") });
  #names;
  #seat;
  /** The others' seats, clockwise. */
  #others;
  #suits;

  /**
   * @param {string[]} names
   * @param {number} seat
   * @param {Step} first
   */
  constructor(names, seat, first) {
    this.#names = names;
    this.#seat = seat;
    this.#others = names
      .map((_, step) => (seat + step) % names.length)
      .filter((other) => other !== seat && first.hands[other]?.length);
    this.#suits = suitOrder(first.hands[seat] ?? []);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.#places();
    fill(
      this.element,
      h(
        "div.board-others",
        this.#others.map((seat) =>
          h("div.board-seat", this.#plate(seat, scene), this.#hand(seat, scene)),
        ),
      ),
      h(
        "div.board-middle",
        h("div.board-mark", rosette()),
        this.#middle(scene),
        trumps(scene.step),
      ),
      h("div.board-seat.mine", this.#plate(this.#seat, scene), this.#hand(this.#seat, scene)),
    );
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [card, { element, box }] of this.#places()) {
      const from = before.get(card)?.box;
      if (!from || (from.x === box.x && from.y === box.y)) continue;
      const moved = `translate(${from.x - box.x}px, ${from.y - box.y}px)`;
      element.animate({ transform: [`${moved} scale(${from.width / box.width})`, "none"] }, SLIDE);
    }
  }

  #places() {
    const cards = [...this.element.querySelectorAll("[data-card]")];
    return new Map(
      cards.map((element) => [
        element.getAttribute("data-card"),
        { element, box: element.getBoundingClientRect() },
      ]),
    );
  }

  /**
   * @param {number} seat
   * @param {Scene} scene
   */
  #plate(seat, { step, mover }) {
    const playing = step.bidder !== null;
    const call = step.passed[seat] ? t("review.passed") : step.bids[seat];
    const points = step.points[seat] ?? 0;
    const count = seat === step.bidder ? `${points} / ${step.contract}` : points;
    return h(
      seat === mover ? "div.board-plate.plate.lit" : "div.board-plate.plate",
      h("b.board-name", this.#names[seat]),
      step.marriages.filter(([owner]) => owner === seat).map(([, suit]) => marriageChip(suit)),
      playing
        ? h(seat === step.bidder ? "span.chip.gold" : "span.chip", count)
        : Boolean(call) && h("span.chip", call),
    );
  }

  /**
   * @param {number} seat
   * @param {Scene} scene
   */
  #hand(seat, scene) {
    const { step, open, picking } = scene;
    const mine = seat === this.#seat;
    const held = (step.hands[seat] ?? []).filter((card) => !scene.parted?.includes(card));
    const visible = open || (mine && !step.blind);
    const cards = visible ? sortHand(held, mine ? this.#suits : undefined) : held.map(() => HIDDEN);
    return h(
      "div.board-hand",
      { role: "group", "aria-label": this.#names[seat] },
      cards.map((card) =>
        h("div.board-slot", mine && picking ? cardButton(card, picking) : cardPicture(card, scene)),
      ),
    );
  }

  /** @param {Scene} scene */
  #middle(scene) {
    const { step, open, laid = step.trick, parted = [] } = scene;
    if (parted.length > 0) {
      return h(
        "div.board-musik",
        parted.map((card) => cardPicture(card, scene)),
      );
    }
    if (laid.length > 0) {
      const sides = this.#others.length > 1 ? ["left", "right"] : ["top"];
      return laid.map(([seat, card]) => {
        const side = seat === this.#seat ? "mine" : sides[this.#others.indexOf(seat)];
        const place = { role: "group", "aria-label": this.#names[seat], "data-side": side };
        return h("div.board-laid", place, cardPicture(card, scene));
      });
    }
    if (step.phase === "play" || step.phase === "contract") return [];
    const piles = step.musiks.map((pile) => pile.map((card) => (open ? card : HIDDEN)));
    return [step.shown, ...piles]
      .filter((pile) => pile.length > 0)
      .map((pile) =>
        h(
          "div.board-musik",
          { role: "group", "aria-label": t("review.musik") },
          pile.map((card) => h("div", { role: "img", "aria-label": cardName(card) }, face(card))),
        ),
      );
  }
}

/** @param {string} card */
function face(card) {
  return card === HIDDEN ? cardBack() : cardFace(card, language());
}

/**
 * @param {string} card
 * @param {Scene} scene
 */
function cardPicture(card, { signs }) {
  const named = { role: "img", "aria-label": cardName(card), "data-card": card !== HIDDEN && card };
  return h("div.board-card", named, face(card), signs?.get(card));
}

/**
 * @param {string} card
 * @param {NonNullable<Scene["picking"]>} picking
 */
function cardButton(card, { allowed, chosen, onPick }) {
  return h(
    allowed.size === 0 || allowed.has(card) ? "button.board-card" : "button.board-card.dimmed",
    {
      type: "button",
      "aria-label": cardName(card),
      "aria-pressed": String(chosen.includes(card)),
      "data-card": card !== HIDDEN && card,
      disabled: !allowed.has(card),
      onclick: () => onPick(card),
    },
    face(card),
  );
}

/** @param {string | null} suit */
function marriageChip(suit) {
  const named = { role: "img", "aria-label": marriageName(suit) };
  return h("span.chip", named, suit ? suitSign(suit) : `4${t("cards.index.A")}`);
}

/** @param {Step} step */
function trumps({ trumps: suit }) {
  if (!suit) return null;
  const sign = h("span", { role: "img", "aria-label": suitName(suit) }, suitSign(suit));
  return h("p.board-trumps.chip", t("review.trumps"), sign);
}
