// What is one tap away: the deal so far, the crib, the score sheet, the open hands.

import { suitSign } from "../../art/cards.js";
import { cardRow, marriageChip, stillCard } from "../../board/pieces.js";
import { h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { capital, t } from "../../core/i18n.js";
import { book } from "../../core/rule-book.js";
import { scoreSheet } from "../../core/scores/sheet.js";
import { openSheet } from "../../core/sheet.js";
import { nextTask } from "../../core/tasks.js";
import { HIDDEN, marriageName, moveText, parseMove, sortHand, suitName } from "../../core/words.js";
import { rulesInForce } from "../../house-rules/summary.js";
import { defenders, partedCards, targetText } from "../facts.js";
import { dealArithmetic, seatedFor } from "./arithmetic.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../../core/dom.js").Child} Child */

const CALLS = ["bid", "pass", "dark", "contract"];
const ROWS_AT_ONCE = 4;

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
export async function openScores(model) {
  const { sheet: results, table, game } = model.state;
  const { rules, opponents } = table;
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
    body: h(
      "p.field-hint.sheet-foot",
      targetText(table),
      table.taken_back && ` ${t("table.marked")}`,
    ),
  });
  element.setAttribute("aria-busy", "true");
  await nextTask("user-blocking");
  const sheet = scoreSheet({ names: model.names, rules, opponents, results, start, onRow });
  const foot = element.querySelector(".sheet-foot");
  // The latest deals first, a few to a task: a long game's would hold a phone up.
  const rows = [...sheet.tBodies];
  for (const row of rows) row.remove();
  foot?.before(sheet);
  while (rows.length > 0 && element.open) {
    await nextTask("user-blocking");
    sheet.tHead?.after(...rows.splice(-ROWS_AT_ONCE));
    foot?.scrollIntoView({ block: "nearest" });
  }
  element.removeAttribute("aria-busy");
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
