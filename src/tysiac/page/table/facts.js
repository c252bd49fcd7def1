// Small facts read off a seat's view.
import { refusalText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { setting } from "../core/settings/settings.js";
import { clockwise, parseMove, suitOrder } from "../core/words.js";
import { applies } from "../house-rules/presets.js";
import { computerFace } from "../opponents/people.js";

/** Whether the bidder holds the musik and has yet to part with two cards.
 * @param {import("../protocol.js").DealView} game */
export function isParting({ phase }) {
  return phase === "give" || phase === "discard";
}

/** @param {import("../protocol.js").DealView} game */
export function musikSize({ scores }) {
  return scores.length === 2 ? 2 : 3;
}

/** The bidder's opponents, in the order that they get their gifts.
 * @param {import("../protocol.js").DealView} game */
export function defenders({ scores, bidder, sitter }) {
  return clockwise(bidder ?? 0, scores.length).filter((seat) => seat !== bidder && seat !== sitter);
}

/** Whether the bidding is over, so that the highest bidder is the bidder.
 * @param {import("../protocol.js").DealView} game */
export function hasBidder({ phase, bidder }) {
  return bidder !== null && phase !== "dark" && phase !== "auction";
}

/** The cards of the last move of one kind in this deal.
 * @param {import("../protocol.js").DealView} game
 * @param {string} kind */
export function partedCards({ history }, kind) {
  const move = history.findLast(([, text]) => text.startsWith(`${kind} `));
  return move?.[1].split(" ").slice(1) ?? [];
}

/** The order of the suits in the hand as it was dealt, which holds whatever comes and goes.
 * @param {import("../protocol.js").DealView} game
 * @param {number} seat */
export function suitPlaces({ hand, history, musik, received }, seat) {
  const gone = history.flatMap(([mover, move]) => (mover === seat ? parseMove(move).cards : []));
  const gained = [...musik, ...received];
  return suitOrder([...hand, ...gone].filter((card) => !gained.includes(card)));
}

/** @param {import("../core/types.js").State} state */
export const isDrill = ({ table }) => table.addons.includes("drill");

/** Whether a shared phone is showing nobody's cards.
 * @param {import("../core/types.js").State} state */
export const isCovered = ({ seat }) => seat < 0;

/** Whether a seat's good news is good news here: the player's, or anyone's round a shared phone.
 * @type {(state: import("../core/types.js").State, seat: number | null) => boolean} */
export const isOurs = ({ phone, table, seat: mine }, seat) =>
  phone ? table.seats[seat ?? -1]?.kind === "human" : seat === mine;

/** In the counting drill they would give the answer away.
 * @param {import("../core/types.js").State} state */
export const showsPoints = (state) => setting("runningPoints") && !isDrill(state);

/** The points that the bidder still needs, once there is a contract.
 * @param {import("../core/types.js").State} state */
export function neededText(state) {
  const { contract, bidder, points, needed } = state.game;
  if (contract === null || bidder === null || !showsPoints(state)) return null;
  const count = needed - (points[bidder] ?? 0);
  return count > 0 ? t("table.needs", { count }) : t("table.contract_reached");
}

/** Why the player on turn has no bid to make.
 * @param {import("../protocol.js").DealView} game */
export function whyNoBid({ refused }) {
  return Object.values(refused).map(refusalText).join(" ");
}

/** @param {import("../protocol.js").Rules} rules */
export function concedesByBomba({ concede }) {
  return concede.startsWith("bomba");
}

/** A friend's name, a computer's portrait, or null for the player's own rooster.
 * @type {(state: import("../core/types.js").State, seat: number) => string | number | null} */
export function faceOf({ table, phone, seat: mine }, seat) {
  const { kind, name } = table.seats[seat] ?? {};
  if (seat === mine && !phone) return null;
  return kind === "human" && name ? name : computerFace(seat, table.opponents);
}

/** Which of the twelve has this seat, if one has.
 * @type {(table: import("../protocol.js").TableInfo, seat: number) => string | null} */
export function opponentAt({ seats, opponents }, seat) {
  return (seats[seat]?.kind === "computer" && opponents[seat]) || null;
}

/** @param {import("../protocol.js").TableInfo} table */
export function targetText({ rules: { target }, barrel }) {
  return barrel === null
    ? t("table.target", { target })
    : t("table.target_and_stretch", { target, barrel });
}

/** Whether a concession can ever cost the fine. @param {import("../protocol.js").Rules} rules */
export function finesConcessions(rules) {
  return rules.concede_fine && applies("concede_fine", rules);
}
