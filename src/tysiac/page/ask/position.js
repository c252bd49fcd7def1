// Turns what is known of a real deal into a position for the board.
import { seatFigure } from "../coach/review/position.js";
import { t } from "../core/i18n.js";
import { HIDDEN, sortHand } from "../core/words.js";
import { isParting, musikSize, suitPlaces } from "../table/facts.js";

/** @typedef {import("../protocol.js").DealView} DealView */
/** @typedef {import("../protocol.js").Question} Question */

/** Whether the question is answered with a card of the player's own hand. @param {Question} question */
export function isFromHand({ subject, seat }) {
  return seat === 0 && ["give", "discard", "play"].includes(subject);
}

/** @type {(game: DealView, question: Question) => import("../board/types.js").Pile[]} */
function piles(game, { subject }) {
  const label = t("table.musik");
  const size = musikSize(game);
  const cards = [...game.musik, ...Array(size).fill(HIDDEN)].slice(0, size);
  if (!game.auction_over) return game.musik_sizes.map(() => ({ cards, label }));
  const lying = subject === "musik" || (isParting(game) && game.bidder !== 0);
  return lying ? [{ cards, label }] : [];
}

/**
 * @param {DealView} game
 * @param {Question} question
 * @param {{names: string[], advised: string[], lifted: string | null}} shown
 * @returns {import("../board/types.js").Position}
 */
export function askPosition(game, question, { names, advised, lifted }) {
  const bidder = game.auction_over ? game.bidder : null;
  const choosing = isFromHand(question);
  // A finished trick stays until the next lead, so that its last card can be checked.
  const gathered = game.trick.length === 0 && question.subject === "play" ? game.last_trick : null;
  const trick = gathered?.cards ?? game.trick;
  return {
    seats: names
      .map((name, seat) => ({
        seat,
        name,
        figure: seatFigure({ ...game, bidder }, seat),
        cards: [],
        onTurn: seat === game.turn,
        bidder: seat === bidder,
        played: trick.find(([player]) => player === seat)?.[1],
      }))
      .filter(({ seat }) => seat !== game.sitter),
    hand: sortHand(game.hand, suitPlaces(game, 0)).map((card) => ({
      card,
      barred: choosing && !question.allowed.includes(card) && !question.chosen.includes(card),
      chosen: choosing && isParting(game) ? question.chosen.includes(card) : undefined,
      lifted: card === lifted,
      advised: advised.includes(card),
    })),
    ready: choosing || undefined,
    piles: piles(game, question),
    winner: gathered?.winner,
    trumps: game.trumps ? { suit: game.trumps, marriages: [] } : undefined,
  };
}
