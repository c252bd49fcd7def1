// Turns a step of a reviewed deal into a position for the board.
import { t } from "../../core/i18n.js";
import { clockwise, HIDDEN, moveText, parseMove, sortHand, suitOrder } from "../../core/words.js";

/** @typedef {import("../../protocol.js").Step} Step */
/**
 * @typedef {object} Moment
 * @property {Step[]} steps
 * @property {number} made how many moves have been made
 * @property {string[]} names
 * @property {number} seat the reviewed one
 * @property {boolean} open whether the cards that the seat could not see are shown
 * @property {boolean} [asking] whether the next move is asked for, rather than the last one shown
 */

/**
 * A seat's call in the auction, and after it its points, which the bidder has out of those needed.
 * @param {Pick<Step, "bidder" | "needed" | "points" | "passed" | "bids">} deal with no bidder
 * until the auction is over
 * @param {number} seat
 */
export function seatFigure({ bidder, needed, points, passed, bids }, seat) {
  if (bidder === null) {
    if (passed[seat]) return t("review.passed");
    return bids[seat] ? moveText(`bid ${bids[seat]}`) : "";
  }
  const won = points[seat] ?? 0;
  return t("review.points", { points: seat === bidder ? `${won} / ${needed}` : won });
}

/** @type {(step: Step, turned: string[], open: boolean) => import("../../board/types.js").Pile[]} */
function musiks({ phase, musiks: lying }, turned, open) {
  if (phase === "play" || phase === "contract") return [];
  return [turned, ...lying.map((pile) => (open ? pile : pile.map(() => HIDDEN)))]
    .filter((cards) => cards.length > 0)
    .map((cards) => ({ cards, label: t("review.musik") }));
}

/** @type {(moment: Moment) => import("../../board/types.js").Position} */
export function reviewPosition({ steps, made, names, seat: mine, open, asking }) {
  const step = /** @type {Step} */ (steps[made]);
  const dealt = (steps.find(({ blind }) => !blind) ?? step).hands;
  const before = asking ? undefined : steps[made - 1];
  const last = (open ? before?.move : before?.seen) ?? "pass";
  const { cards: moved } = parseMove(last);
  // Two cards just given or discarded, and a finished trick, stay in the middle for one step.
  const parted = moved.length === 2 ? moved : [];
  // So does the musik as it is turned up, unless its cards are needed in the hand to answer.
  const turned = !asking && ["give", "discard"].includes(step.phase) ? step.shown : [];
  const away = [...parted, ...turned];
  const trick = asking || step.trick.length > 0 ? step.trick : step.last_trick;

  /** @param {number} seat */
  function held(seat) {
    const cards = (step.hands[seat] ?? []).filter((card) => !away.includes(card));
    if (!open && (seat !== mine || step.blind)) return cards.map(() => HIDDEN);
    return sortHand(cards, suitOrder(dealt[seat] ?? []));
  }

  const lying = trick.length > 0 ? [] : musiks(step, turned, open);
  return {
    seats: clockwise(mine, names.length)
      .filter((seat) => seat === mine || dealt[seat]?.length)
      .map((seat) => ({
        seat,
        name: names[seat] ?? "",
        figure: seatFigure(step, seat),
        cards: held(seat),
        onTurn: seat === (asking ? mine : before?.turn),
        bidder: seat === step.bidder,
        marriages: step.marriages.filter(([owner]) => owner === seat).map(([, suit]) => ({ suit })),
        played: trick.find(([player]) => player === seat)?.[1],
      })),
    hand: held(mine).map((card) => ({ card })),
    piles: parted.length > 0 ? [{ cards: parted, label: moveText(last) }] : lying,
    trumps: step.trumps ? { suit: step.trumps, marriages: [] } : undefined,
  };
}
