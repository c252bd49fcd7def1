// What is one tap away: the deal so far, the crib, the score sheet, a standing, the open hands.

import { suitSign } from "../../art/cards.js";
import { cardRow, marriageChip, seatPicture, stillCard } from "../../board/pieces.js";
import { h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { capital, t } from "../../core/i18n.js";
import { optionHelp } from "../../core/option-words.js";
import { book } from "../../core/rule-book.js";
import { scoreSheet } from "../../core/scores/sheet.js";
import { openSheet } from "../../core/sheet.js";
import { HIDDEN, marriageName, moveText, parseMove, sortHand, suitName } from "../../core/words.js";
import { rulesInForce } from "../../house-rules/summary.js";
import { defenders, faceOf, finesConcessions, partedCards } from "../facts.js";
import { dealArithmetic, seatedFor } from "./arithmetic.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../../core/dom.js").Child} Child */

const CALLS = ["bid", "pass", "dark", "contract"];

/**
 * @param {string} title
 * @param {Child} contents
 */
function part(title, contents) {
  return h("section.sheet-part", h("h3.group-title", title), contents);
}

/** @param {{card: string, caption: string, best?: boolean}[]} cards */
function captioned(cards) {
  return h(
    "div.captioned-cards",
    cards.map(({ card, caption, best }) =>
      h(best ? "figure.best" : "figure", stillCard(card), h("figcaption.one-line", caption)),
    ),
  );
}

/** Who played the deal on the table. @type {(model: TableModel, seat: number) => string} */
const playerIn = (model, seat) => seatedFor(model, model.state.summary).names[seat] ?? "";

/** @param {TableModel} model */
function lastTrick(model) {
  const trick = model.state.game.last_trick;
  if (!trick) return null;
  const cards = trick.cards.map(([seat, card]) => ({
    card,
    caption: playerIn(model, seat) + (seat === trick.winner ? " ✓" : ""),
    best: seat === trick.winner,
  }));
  return part(t("table.last_trick"), captioned(cards));
}

/** @param {TableModel} model */
function partedWith(model) {
  const { game } = model.state;
  const discards = partedCards(game, "discard").filter((card) => card !== HIDDEN);
  if (discards.length > 0) return part(t("table.discard_pile"), cardRow(discards));
  const gifts = partedCards(game, "give").map((card, index) => ({
    card,
    caption: playerIn(model, defenders(game)[index] ?? 0),
  }));
  return gifts.length > 0 && part(t("table.gifts"), captioned(gifts));
}

/** @param {TableModel} model */
export function openDeal(model) {
  const { game } = model.state;
  const calls = game.history
    .filter(([, move]) => CALLS.includes(parseMove(move).kind))
    .map(([seat, move]) => h("li", h("span", playerIn(model, seat)), h("strong", moveText(move))));
  const marriages = game.marriages.map((marriage) =>
    h("li", h("span", playerIn(model, marriage.seat)), marriageChip(marriage)),
  );
  openSheet({
    name: "deal",
    title: model.dealTitle(game.deal),
    body: [
      h("p.soft", t("table.dealt_by", { name: playerIn(model, game.dealer) })),
      lastTrick(model),
      h(
        "div.pile-pair",
        part(
          t("table.musik"),
          game.musik.length > 0 ? cardRow(game.musik) : h("p.soft", t("table.musik_unseen")),
        ),
        partedWith(model),
      ),
      marriages.length > 0 && part(t("table.marriages"), h("ul.plain-list", marriages)),
      part(
        t("table.auction"),
        calls.length > 0 ? h("ol.plain-list", calls) : h("p.soft", t("table.no_bid")),
      ),
    ],
  });
}

/** @param {TableModel} model */
export function openCrib(model) {
  const { rules, id } = model.state.table;
  /** @type {(sign: Child, name: string, points: number) => HTMLElement} */
  const entry = (sign, name, points) =>
    h(
      "li",
      h("span.crib-sign", { role: "img", "aria-label": name }, sign),
      h("strong.numeric", points),
    );
  const ranks = book.numbers.ranks.map(([rank, points]) =>
    entry(t(`cards.index.${rank}`), t(`table.rank.${rank}`), points),
  );
  const marriages = Object.entries(book.numbers.marriages).map(([suit, points]) =>
    entry(suitSign(suit), capital(suitName(suit)), points),
  );
  const aces =
    rules.ace_marriage &&
    entry(`${t("cards.index.A")}×4`, marriageName(null), book.numbers.ace_marriage);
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

/** @param {TableModel} model */
export function openScores(model) {
  const { sheet: results, table, game } = model.state;
  /** @param {number} index */
  const onRow = (index) => {
    const result = results[index];
    if (!result) return;
    openSheet({
      name: "row",
      title: model.dealTitle(result.number),
      body: dealArithmetic(model, result),
    });
  };
  const start = results.length === 0 ? game.scores : undefined;
  const { element } = openSheet({
    name: "scores",
    title: t("table.score_sheet"),
    body: [
      scoreSheet({ names: model.names, rules: table.rules, results, start, onRow }),
      h("p.field-hint.sheet-foot", targetText(table), table.taken_back && ` ${t("table.marked")}`),
    ],
  });
  element.querySelector(".sheet-foot")?.scrollIntoView({ block: "nearest" });
}

/** @param {import("../../protocol.js").TableInfo} table */
function targetText({ rules: { target }, barrel }) {
  return barrel === null
    ? t("table.target", { target })
    : t("table.target_and_stretch", { target, barrel });
}

/**
 * Says in words what the marks on a seat mean.
 * @param {TableModel} model
 * @param {number} seat
 */
export function openStanding(model, seat) {
  const { state } = model;
  const { table, game } = state;
  const { rules } = table;
  const standing = game.standings[seat] ?? {};
  const { total = 0, bolts = 0, bombs = 0, attempts = 0, falls = 0, concessions = 0 } = standing;
  const onBarrel = state.game.on_barrel[seat];
  const left = rules.barrel_attempts - attempts;
  const lines = [
    table.seats[seat]?.kind === "computer" &&
      t("table.computer", { level: t(`level.name.${table.level}`) }),
    t("table.standing", { total, count: Math.max(rules.target - total, 0) }),
    onBarrel ? t("table.frozen") : targetText(table),
    onBarrel && left > 0 && t("table.attempts_left", { count: left }),
    falls > 0 && t("table.falls", { count: falls }),
    bolts > 0 && `${t("table.bolts", { count: bolts })}. ${optionHelp("bolts", rules)}`,
    bombs > 0 && t("table.bombs", { count: bombs }),
    concessions > bombs && t("table.concessions", { count: concessions }),
    concessions > 0 && rules.concede_limit > 0 && optionHelp("concede_limit", rules),
    concessions > 0 && finesConcessions(rules) && optionHelp("concede_fine", rules),
    game.silenced[seat] && optionHelp("silence", rules),
    game.sitter === seat
      ? `${t("table.deals_and_sits")} ${optionHelp("sitter_scores", rules)}`
      : game.dealer === seat && t("table.deals"),
  ];
  openSheet({
    name: "standing",
    title: model.nameOf(seat),
    body: h(
      "div.seat-standing",
      seatPicture(faceOf(state, seat), seat),
      h(
        "ul",
        lines.filter(Boolean).map((line) => h("li", line)),
      ),
    ),
  });
}

/** Every card of the finished deal, as it was dealt. @param {TableModel} model */
export function openHands(model) {
  const open = model.state.summary?.open;
  if (!open) return;
  openSheet({
    name: "hands",
    title: t("table.as_dealt"),
    body: [
      open.hands.map(
        (hand, seat) => hand.length > 0 && part(playerIn(model, seat), cardRow(sortHand(hand))),
      ),
      part(t("table.musik"), h("div.pile-pair", open.musiks.map(cardRow))),
    ],
  });
}
