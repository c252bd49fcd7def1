// The illustrations of the rules, made of our own cards.
import { cardBack, cardFace } from "../art/cards.js";
import { h } from "../core/dom.js";
import { capital, language, signed, t } from "../core/i18n.js";
import { book, consequences } from "../core/rule-book.js";
import { setting } from "../core/settings/settings.js";
import { cardList, HIDDEN, marriageName } from "../core/words.js";

/** @typedef {import("../protocol.js").Rules} Rules */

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
    const plain = setting("plainPack");
    const face = card === HIDDEN ? cardBack(plain) : cardFace(card, language(), plain);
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
    book.numbers.ranks.map(([rank, points]) => spread([`${rank}H`], points)),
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
const following = (rules) => example(consequences(rules).following, "rules.figure.no_trumps");

/** @param {Rules} rules */
function scoring(rules) {
  /** @type {(player: string, takes: number, scores: number) => HTMLElement} */
  const row = (player, takes, scores) =>
    h("tr", h("th", { scope: "row" }, player), h("td", takes), h("td", h("b", signed(scores))));
  const { enough, rounded } = consequences(rules);
  const heads = [t("rules.figure.player"), t("rules.figure.takes"), t("rules.figure.scores")];
  return h(
    "table.learn-sums",
    h(
      "tr",
      heads.map((head) => h("th", { scope: "col" }, head)),
    ),
    row(t("rules.figure.bidder"), 163, 120),
    rules.round_bidder && row(t("rules.figure.bidder"), enough, 120),
    row(t("rules.figure.bidder"), enough - 1, -120),
    rounded.map(([takes, scores]) => row(t("rules.figure.defender"), takes, scores)),
  );
}

/** @param {number} size */
const musik = (size) => spread(faceDown(size), t("rules.figure.musik"));

/**
 * What cards and marriages are worth. No paragraph says it, so these are printed too.
 * @type {Record<string, () => HTMLElement>}
 */
export const VALUES = {
  pack: () => onCloth([ranking()]),
  marriage: () =>
    onCloth(
      Object.entries(book.numbers.marriages).map(([suit, points]) =>
        spread([`K${suit}`, `Q${suit}`], points, { name: marriageName(suit) }),
      ),
    ),
};

/**
 * The figure that follows a paragraph, by the first part of the paragraph's name.
 * @type {Record<string, (rules: Rules) => HTMLElement>}
 */
export const FIGURES = {
  ...VALUES,
  deal_two: () => onCloth([musik(2), musik(2)]),
  deal_three: () =>
    onCloth([
      spread(["AH", "KH", "QH", "10C", "JC", "9D", "AS"], t("rules.figure.hand")),
      musik(3),
    ]),
  head: following,
  follow: following,
  trumping: (rules) => example(consequences(rules).trumping, "rules.figure.trumps"),
  aces: () => onCloth([spread(["AH", "AC", "AD", "AS"], book.numbers.ace_marriage)]),
  score_defenders: scoring,
};
