// The table for the ear: a sound for each move, and the move in words for a screen reader.

import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { sound } from "../core/sound.js";
import {
  cardList,
  HIDDEN,
  marriageName,
  moveText,
  parseMove,
  sortHand,
  suitName,
} from "../core/words.js";
import { trickText, turnText } from "./controls/prompt.js";
import { hasBidder, isCovered, isOurs, isParting, neededText, suitPlaces } from "./facts.js";
import { verdict, winnerText } from "./panels/summary.js";

/** @typedef {import("./state.js").TableModel} TableModel */

/** @type {Record<string, Parameters<typeof sound>[0]>} */
const SOUNDS = {
  bid: "bid",
  dark: "bid",
  contract: "bid",
  pass: "pass",
  card: "play",
  give: "play",
  discard: "play",
  marriage: "marriage",
  look: "flip",
};

/**
 * @param {TableModel} model
 * @param {import("../protocol.js").DealView["history"]} turns
 */
function turnsText(model, turns) {
  return turns.map(([seat, move]) => `${model.nameOf(seat)}: ${moveText(move)}.`).join(" ");
}

/** What the player can ask to hear at any time. @type {Record<string, (model: TableModel) => string>} */
export const READINGS = {
  hand({ state: { game, seat } }) {
    return game.hand.length > 0
      ? t("say.hand", { cards: cardList(sortHand(game.hand, suitPlaces(game, seat))) })
      : t("say.no_hand");
  },
  trick(model) {
    const { trick } = model.state.game;
    return trick.length > 0 ? turnsText(model, trick) : t("say.no_trick");
  },
  last(model) {
    const trick = model.state.game.last_trick;
    return trick
      ? `${turnsText(model, trick.cards)} ${trickText(model, trick.winner)}`
      : t("say.no_last_trick");
  },
  trumps(model) {
    const { game } = model.state;
    const name = model.nameOf(game.bidder ?? 0);
    const number = game.contract ?? game.bid;
    const stake = hasBidder(game)
      ? t("say.contract", { name, number })
      : t("say.highest", { name, number });
    const trumps = game.trumps
      ? t("table.trumps", { suit: suitName(game.trumps) })
      : t("table.no_trumps");
    const marriages = game.marriages.map(
      ({ seat, suit }) => `${model.nameOf(seat)}: ${marriageName(suit)}`,
    );
    return `${[trumps, number && stake, neededText(model.state), ...marriages].filter(Boolean).join(". ")}.`;
  },
  score(model) {
    const { game, table } = model.state;
    const totals = game.scores.map((total, seat) =>
      t("say.total", { name: model.nameOf(seat), total }),
    );
    return [...totals, t("table.target", { target: table.rules.target })].join(" ");
  },
};

/**
 * @param {TableModel} model
 * @param {string} move
 * @param {number} mover
 */
function moveNews(model, move, mover) {
  const { game, seat } = model.state;
  const { kind, cards } = parseMove(move);
  const secret = cards.includes(HIDDEN);
  return [
    secret ? t("say.parts", { name: model.nameOf(mover) }) : turnsText(model, [[mover, move]]),
    kind === "give" &&
      game.received.length > 0 &&
      t("say.gift", { cards: cardList(game.received) }),
    kind === "marriage" && READINGS.trumps?.(model),
    kind === "card" && game.trick.length === 0 && trickText(model, game.last_trick?.winner ?? 0),
    ["look", "dark"].includes(kind) && mover === seat && READINGS.hand?.(model),
  ];
}

/** @param {TableModel} model */
function news(model) {
  const { last, game } = model.state;
  if (last?.type === "move") return moveNews(model, last.move ?? "", Number(last.seat));
  return [
    last?.type === "take_back" && t("say.taken_back"),
    `${model.dealTitle(game.deal)}.`,
    t("table.dealt_by", { name: model.nameOf(game.dealer) }),
    game.phase !== "over" && !isCovered(model.state) && READINGS.hand?.(model),
  ];
}

/** @param {TableModel} model */
function soundOf({ state: { last, game, seat, summary }, moment }) {
  if (!last) return null;
  if (last.type === "deal") return "deal";
  if (summary && !moment) return summary.made && summary.bidder === seat ? "made" : "trick";
  if (isParting(game)) return "flip";
  const { kind } = parseMove(last.move ?? "look");
  // The player's own card sounded as it left the hand.
  return kind === "card" && last.seat === seat ? null : (SOUNDS[kind] ?? null);
}

/** @param {TableModel} model */
function closingSound({ state }) {
  const { summary, seat, game } = state;
  if (!summary || game.sitter === seat) return "trick";
  return summary.made === isOurs(state, summary.bidder) ? "made" : "failed";
}

/** Takes out of the page what was said to one person, before another has the phone. */
export function forgetSpoken() {
  document.querySelector(".announcements")?.replaceChildren();
  document.querySelector(".toast")?.remove();
}

/** @param {TableModel} model */
export function narrate(model) {
  model.moved.listen((before) => {
    if (before && !isCovered(before) && isCovered(model.state)) forgetSpoken();
    const { game, seat, summary, table, last, finishing } = model.state;
    const asked = game.turn === seat && !finishing;
    const lines = [
      ...news(model),
      isParting(game) && game.musik.length > 0 && t("say.musik", { cards: cardList(game.musik) }),
      asked && turnText(model),
      summary && `${verdict(model, summary)}. ${READINGS.score?.(model)}`,
      game.winner !== null && winnerText(model),
    ];
    announce(lines.filter(Boolean).join(" "));
    const calling = table.mode.with_friends && last && asked && last.seat !== seat;
    const name = calling ? "turn" : soundOf(model);
    if (name && (calling || !document.hidden)) sound(name);
  });

  let gathering = false;
  model.changed.listen(() => {
    if (gathering && model.moment !== "trick" && !document.hidden) sound(closingSound(model));
    gathering = model.moment === "trick";
  });
}
