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
import { neededText } from "./corners.js";
import { isParting } from "./pace.js";
import { hasBidder } from "./pieces.js";
import { trickText, turnText } from "./prompt.js";
import { verdict, winnerText } from "./summary.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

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
 * @param {Sitting} sitting
 * @param {import("../core/types.js").Turn[]} turns
 */
function turnsText(sitting, turns) {
  return turns.map(([seat, move]) => `${sitting.nameOf(seat)}: ${moveText(move)}.`).join(" ");
}

/** What the player can ask to hear at any time. @type {Record<string, (sitting: Sitting) => string>} */
export const READINGS = {
  hand({ state: { game } }) {
    return game.hand.length > 0
      ? t("say.hand", { cards: cardList(sortHand(game.hand)) })
      : t("say.no_hand");
  },
  trick(sitting) {
    const { trick } = sitting.state.game;
    return trick.length > 0 ? turnsText(sitting, trick) : t("say.no_trick");
  },
  last(sitting) {
    const trick = sitting.state.game.last_trick;
    return trick
      ? `${turnsText(sitting, trick.cards)} ${trickText(sitting, trick.winner)}`
      : t("say.no_last_trick");
  },
  trumps(sitting) {
    const { game } = sitting.state;
    const name = sitting.nameOf(game.bidder ?? 0);
    const number = game.contract ?? game.bid;
    const stake = hasBidder(game)
      ? t("say.contract", { name, number })
      : t("say.highest", { name, number });
    const trumps = game.trumps
      ? t("table.trumps", { suit: suitName(game.trumps) })
      : t("table.no_trumps");
    const marriages = game.marriages.map(
      ({ seat, suit }) => `${sitting.nameOf(seat)}: ${marriageName(suit)}`,
    );
    return `${[trumps, number && stake, neededText(game), ...marriages].filter(Boolean).join(". ")}.`;
  },
  score(sitting) {
    const { game, table } = sitting.state;
    const totals = game.scores.map((total, seat) =>
      t("say.total", { name: sitting.nameOf(seat), total }),
    );
    return [...totals, t("table.target", { target: table.rules.target })].join(" ");
  },
};

/**
 * @param {Sitting} sitting
 * @param {string} move
 * @param {number} mover
 */
function moveNews(sitting, move, mover) {
  const { game, seat } = sitting.state;
  const { kind, cards } = parseMove(move);
  const secret = cards.includes(HIDDEN);
  return [
    secret ? t("say.parts", { name: sitting.nameOf(mover) }) : turnsText(sitting, [[mover, move]]),
    kind === "give" &&
      game.received.length > 0 &&
      t("say.gift", { cards: cardList(game.received) }),
    kind === "marriage" && READINGS.trumps?.(sitting),
    kind === "card" && game.trick.length === 0 && trickText(sitting, game.last_trick?.winner ?? 0),
    ["look", "dark"].includes(kind) && mover === seat && READINGS.hand?.(sitting),
  ];
}

/** @param {Sitting} sitting */
function news(sitting) {
  const { last, game } = sitting.state;
  if (last?.type === "move") return moveNews(sitting, last.move ?? "", last.seat);
  return [
    last?.type === "take_back" && t("say.taken_back"),
    `${t("sheet.deal", { number: game.deal })}.`,
    t("table.dealt_by", { name: sitting.nameOf(game.dealer) }),
    game.phase !== "over" && READINGS.hand?.(sitting),
  ];
}

/** @param {Sitting} sitting */
function soundOf({ state: { last, game, seat, summary }, moment }) {
  if (!last) return null;
  if (last.type === "deal") return "deal";
  if (summary && !moment) return summary.made && summary.bidder === seat ? "made" : "trick";
  if (isParting(game)) return "flip";
  const { kind } = parseMove(last.move ?? "look");
  // The player's own card sounded as it left the hand.
  return kind === "card" && last.seat === seat ? null : (SOUNDS[kind] ?? null);
}

/** @param {Sitting} sitting */
function closingSound({ state: { summary, seat, game } }) {
  if (!summary || game.sitter === seat) return "trick";
  return summary.made === (summary.bidder === seat) ? "made" : "failed";
}

/** @param {Sitting} sitting */
export function narrate(sitting) {
  sitting.moved.listen(() => {
    const { game, seat, summary, table, last } = sitting.state;
    const lines = [
      ...news(sitting),
      isParting(game) && game.musik.length > 0 && t("say.musik", { cards: cardList(game.musik) }),
      game.turn === seat && turnText(sitting),
      summary && `${verdict(sitting, summary)}. ${READINGS.score?.(sitting)}`,
      game.winner !== null && winnerText(sitting),
    ];
    announce(lines.filter(Boolean).join(" "));
    const calling = table.kind === "friends" && last && game.turn === seat && last.seat !== seat;
    const name = calling ? "turn" : soundOf(sitting);
    if (name && (calling || !document.hidden)) sound(name);
  });

  let gathering = false;
  sitting.changed.listen(() => {
    if (gathering && sitting.moment !== "trick" && !document.hidden) sound(closingSound(sitting));
    gathering = sitting.moment === "trick";
  });
}
