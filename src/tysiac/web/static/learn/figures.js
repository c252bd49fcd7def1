// The illustrations of the rules, made of our own cards.
import { cardBack, cardFace } from "../art/cards.js";
import { h } from "../core/dom.js";
import { capital, language, signed, t } from "../core/i18n.js";
import { cardList, HIDDEN, marriageName, RANKS } from "../core/words.js";

/** @typedef {import("../core/types.js").Rules} Rules */

const CARD_POINTS = [11, 10, 4, 3, 2, 0];
const MARRIAGE_POINTS = { H: 100, D: 80, C: 60, S: 40 };

/**
 * Cards held together over a caption.
 * @param {string[]} cards
 * @param {string | number} caption
 * @param {{name?: string, allowed?: string[]}} [more] cards that are not `allowed` are dimmed
 */
export function spread(
  cards,
  caption,
  { name = cardList([...new Set(cards)]), allowed = cards } = {},
) {
  const faces = cards.map((card) => {
    const face = card === HIDDEN ? cardBack() : cardFace(card, language());
    face.classList.toggle("dimmed", !allowed.includes(card));
    return face;
  });
  return h(
    "div.learn-spread",
    h("div.learn-cards", { role: "img", "aria-label": capital(name) }, faces),
    h(typeof caption === "number" ? "b" : "span", caption),
  );
}

/** @type {(spreads: HTMLElement[], caption?: string) => HTMLElement} */
export const onCloth = (spreads, caption) =>
  h("figure.learn-figure.plate", h("div.learn-row", spreads), caption && h("figcaption", caption));

/** One suit from high to low, each card over its points. */
export const ranking = () =>
  h(
    "div.learn-row.learn-ranking",
    RANKS.map((rank, i) => spread([`${rank}H`], CARD_POINTS[i] ?? 0)),
  );

/** @param {number} count */
export const faceDown = (count) => Array.from({ length: count }, () => HIDDEN);

/**
 * @param {{trick: string[], hand: string[], allowed: string[]}} position
 * @param {string} caption a message that lists the allowed cards
 */
const example = ({ trick, hand, allowed }, caption) =>
  onCloth(
    [spread(trick, t("rules.figure.trick")), spread(hand, t("rules.figure.hand"), { allowed })],
    t(caption, { cards: cardList(allowed) }),
  );

/** @param {Rules} rules */
function following(rules) {
  const hand = ["10S", "QS", "9D", "AC"];
  const allowed = rules.head_trick ? ["10S"] : ["10S", "QS"];
  return example({ trick: ["KS"], hand, allowed }, "rules.figure.no_trumps");
}

/** @param {Rules} rules */
function trumping(rules) {
  const hand = ["AH", "9H", "9S"];
  const trick = rules.players === 2 ? ["KC"] : ["KC", "KH"];
  const mustOvertrump = rules.trumping !== "always" && trick.includes("KH");
  const allowed = rules.trumping === "never" ? hand : hand.slice(0, mustOvertrump ? 1 : 2);
  return example({ trick, hand, allowed }, "rules.figure.trumps");
}

/** @param {Rules} rules */
function scoring({ rounding }) {
  /** @type {(player: string, takes: number, scores: number) => HTMLElement} */
  const row = (player, takes, scores) =>
    h("tr", h("th", { scope: "row" }, player), h("td", takes), h("td", h("b", signed(scores))));
  const heads = [t("rules.figure.player"), t("rules.figure.takes"), t("rules.figure.scores")];
  return h(
    "table.learn-sums",
    h(
      "tr",
      heads.map((head) => h("th", { scope: "col" }, head)),
    ),
    row(t("rules.figure.bidder"), 163, 120),
    row(t("rules.figure.bidder"), 119, -120),
    [25, 43].map((takes) =>
      row(t("rules.figure.defender"), takes, Math.round(takes / rounding) * rounding),
    ),
  );
}

/** @param {number} size */
const musik = (size) => spread(faceDown(size), t("rules.figure.musik"));

/**
 * The figure that follows a paragraph, by the first part of the paragraph's name.
 * @type {Record<string, (rules: Rules) => HTMLElement>}
 */
export const FIGURES = {
  pack: () => onCloth([ranking()]),
  deal_two: () => onCloth([musik(2), musik(2)]),
  deal_three: () =>
    onCloth([
      spread(["AH", "KH", "QH", "10C", "JC", "9D", "AS"], t("rules.figure.hand")),
      musik(3),
    ]),
  head: following,
  follow: following,
  trumping,
  marriage: () =>
    onCloth(
      Object.entries(MARRIAGE_POINTS).map(([suit, points]) =>
        spread([`K${suit}`, `Q${suit}`], points, { name: marriageName(suit) }),
      ),
    ),
  aces: () => onCloth([spread(["AH", "AC", "AD", "AS"], 200)]),
  score_defenders: scoring,
};
