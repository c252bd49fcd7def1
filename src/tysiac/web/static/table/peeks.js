// What is one tap away: the deal so far, the crib, the score sheet, a standing, the open hands.
import { suitSign } from "../art/cards.js";
import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { rulesInForce } from "../core/house-rules.js";
import { capital, t } from "../core/i18n.js";
import { arithmetic, scoreSheet } from "../core/score-sheet.js";
import { openSheet } from "../core/sheet.js";
import { HIDDEN, marriageName, moveText, parseMove, sortHand, suitName } from "../core/words.js";
import {
  cardRow,
  defenders,
  isOnBarrel,
  marriageChip,
  partedCards,
  seatPicture,
  stillCard,
} from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("../core/dom.js").Child} Child */

const CARD_POINTS = /** @type {const} */ ([
  ["A", 11],
  ["10", 10],
  ["K", 4],
  ["Q", 3],
  ["J", 2],
  ["9", 0],
]);
const MARRIAGE_POINTS = { H: 100, D: 80, C: 60, S: 40 };
const CALLS = ["bid", "pass", "dark", "contract"];

/**
 * @param {string} title
 * @param {Child} contents
 */
function part(title, contents) {
  return h("section.peek", h("h3.group-title", title), contents);
}

/** @param {{card: string, caption: string, best?: boolean}[]} cards */
function captioned(cards) {
  return h(
    "div.captioned-cards",
    cards.map(({ card, caption, best }) =>
      h(best ? "figure.best" : "figure", stillCard(card), h("figcaption", caption)),
    ),
  );
}

/** @param {Sitting} sitting */
function lastTrick(sitting) {
  const trick = sitting.state.game.last_trick;
  if (!trick) return null;
  const cards = trick.cards.map(([seat, card]) => ({
    card,
    caption: sitting.nameOf(seat) + (seat === trick.winner ? " ✓" : ""),
    best: seat === trick.winner,
  }));
  return part(t("table.last_trick"), captioned(cards));
}

/** @param {Sitting} sitting */
function partedWith(sitting) {
  const { game } = sitting.state;
  const discards = partedCards(game, "discard").filter((card) => card !== HIDDEN);
  if (discards.length > 0) return part(t("table.discard_pile"), cardRow(discards));
  const gifts = partedCards(game, "give").map((card, index) => ({
    card,
    caption: sitting.nameOf(defenders(game)[index] ?? 0),
  }));
  return gifts.length > 0 && part(t("table.gifts"), captioned(gifts));
}

/** @param {Sitting} sitting */
export function openDeal(sitting) {
  const { game } = sitting.state;
  const calls = game.history
    .filter(([, move]) => CALLS.includes(parseMove(move).kind))
    .map(([seat, move]) => h("li", h("span", sitting.nameOf(seat)), h("strong", moveText(move))));
  const marriages = game.marriages.map((marriage) =>
    h("li", h("span", sitting.nameOf(marriage.seat)), marriageChip(marriage)),
  );
  openSheet({
    name: "deal",
    title: t("sheet.deal", { number: game.deal }),
    body: [
      h("p.soft", t("table.dealt_by", { name: sitting.nameOf(game.dealer) })),
      lastTrick(sitting),
      h(
        "div.peek-pair",
        part(
          t("table.musik"),
          game.musik.length > 0 ? cardRow(game.musik) : h("p.soft", t("table.musik_unseen")),
        ),
        partedWith(sitting),
      ),
      marriages.length > 0 && part(t("table.marriages"), h("ul.plain-list", marriages)),
      part(
        t("table.auction"),
        calls.length > 0 ? h("ol.plain-list", calls) : h("p.soft", t("table.no_bid")),
      ),
    ],
  });
}

/** @param {Sitting} sitting */
export function openCrib(sitting) {
  const { rules, id } = sitting.state.table;
  /** @type {(sign: Child, name: string, points: number) => HTMLElement} */
  const entry = (sign, name, points) =>
    h(
      "li",
      h("span.crib-sign", { role: "img", "aria-label": name }, sign),
      h("strong.numeric", points),
    );
  const ranks = CARD_POINTS.map(([rank, points]) =>
    entry(t(`cards.index.${rank}`), t(`table.rank.${rank}`), points),
  );
  const marriages = Object.entries(MARRIAGE_POINTS).map(([suit, points]) =>
    entry(suitSign(suit), capital(suitName(suit)), points),
  );
  const aces = rules.ace_marriage && entry(`${t("cards.index.A")}×4`, marriageName(null), 200);
  const inForce = part(t("table.rules_in_force"), null);
  openSheet({
    name: "crib",
    title: t("table.crib"),
    body: [
      part(t("table.card_points"), h("ul.crib", ranks)),
      part(t("table.marriages"), h("ul.crib", marriages, aces)),
      inForce,
      h("p", h("a.button", { href: `/rules?table=${id}` }, t("table.full_rules"))),
    ],
  });
  rulesInForce(rules).then(
    (list) => inForce.append(list),
    (error) => inForce.append(h("p", errorText(error))),
  );
}

/**
 * @param {Sitting} sitting
 * @param {import("../core/types.js").Row} result
 */
export function dealArithmetic({ names, state }, result) {
  return arithmetic({
    names,
    result,
    rules: state.table.rules,
    picture: (seat) => seatPicture(state, seat),
  });
}

/** @param {Sitting} sitting */
export function openScores(sitting) {
  const { sheet: results, table, game } = sitting.state;
  /** @param {number} index */
  const onRow = (index) => {
    const result = results[index];
    if (!result) return;
    openSheet({
      name: "row",
      title: t("sheet.deal", { number: result.number }),
      body: dealArithmetic(sitting, result),
    });
  };
  const start = results.length === 0 ? game.scores : undefined;
  const { element } = openSheet({
    name: "scores",
    title: t("table.score_sheet"),
    body: [
      scoreSheet({ names: sitting.names, rules: table.rules, results, start, onRow }),
      h("p.field-hint.sheet-foot", targetText(table), table.taken_back && ` ${t("table.marked")}`),
    ],
  });
  element.querySelector(".sheet-foot")?.scrollIntoView({ block: "nearest" });
}

/** @param {import("../core/types.js").Setup} table */
function targetText({ rules: { target }, barrel }) {
  return barrel === null
    ? t("table.target", { target })
    : t("table.target_and_stretch", { target, barrel });
}

/**
 * Says in words what the marks on a seat mean.
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function openStanding(sitting, seat) {
  const { state } = sitting;
  const { table, game } = state;
  const { total = 0, bolts = 0, bombs = 0, attempts = 0, falls = 0 } = game.standings[seat] ?? {};
  const onBarrel = isOnBarrel(state, seat);
  const left = table.rules.barrel_attempts - attempts;
  const lines = [
    table.seats[seat]?.kind === "computer" &&
      t("table.computer", { level: t(`level.name.${table.level}`) }),
    t("table.standing", { total, count: Math.max(table.rules.target - total, 0) }),
    onBarrel ? t("table.frozen") : targetText(table),
    onBarrel && left > 0 && t("table.attempts_left", { count: left }),
    falls > 0 && t("table.falls", { count: falls }),
    bolts > 0 && `${t("table.bolts", { count: bolts })}. ${t("option.help.bolts")}`,
    bombs > 0 && t("table.bombs", { count: bombs }),
    game.dealer === seat && (game.sitter === seat ? t("table.deals_and_sits") : t("table.deals")),
  ];
  openSheet({
    name: "standing",
    title: sitting.nameOf(seat),
    body: h(
      "div.standing",
      seatPicture(state, seat),
      h(
        "ul",
        lines.filter(Boolean).map((line) => h("li", line)),
      ),
    ),
  });
}

/** Every card of the finished deal, as it was dealt. @param {Sitting} sitting */
export function openHands(sitting) {
  const open = sitting.state.summary?.open;
  if (!open) return;
  openSheet({
    name: "hands",
    title: t("table.as_dealt"),
    body: [
      open.hands.map(
        (hand, seat) => hand.length > 0 && part(sitting.nameOf(seat), cardRow(sortHand(hand))),
      ),
      part(t("table.musik"), h("div.peek-pair", open.musiks.map(cardRow))),
    ],
  });
}
