// What the board shows at each player's place.
import { figure, t } from "../../core/i18n.js";
import { optionHelp } from "../../core/option-words.js";
import { HIDDEN, parseMove } from "../../core/words.js";
import {
  defenders,
  faceOf,
  hasBidder,
  isParting,
  musikSize,
  partedCards,
  showsPoints,
} from "../facts.js";

/** @typedef {import("../../core/types.js").State} State */
/** @typedef {import("./position.js").Shown} Shown */
/** @typedef {import("../../board/types.js").Tag} Tag */

/** Each label is a word, since a small picture alone is easily misread.
 * @type {(name: string, icon: string, text: string, meaning?: string) => Tag[]} */
const tag = (name, icon, text, meaning) => [{ name, icon, text, meaning }];

/** What a player carries from deal to deal. @type {(state: State, seat: number) => Tag[]} */
function counts(state, seat) {
  const { bolts = 0, bombs = 0, attempts = 0, concessions = 0 } = state.game.standings[seat] ?? {};
  const limit = state.table.rules.barrel_attempts;
  const barrel = limit
    ? tag(
        "barrel",
        "barrel",
        t("table.tag.attempt", { number: attempts + 1, limit }),
        t("table.attempts_left", { count: limit - attempts }),
      )
    : tag("barrel", "barrel", t("table.tag.barrel"), t("table.last_stretch"));
  const boltsText = t("table.bolts", { count: bolts });
  const bombsText = t("table.bombs", { count: bombs });
  const concededText = t("table.concessions", { count: concessions });
  return [
    ...(state.game.on_barrel[seat] ? barrel : []),
    ...(state.game.silenced[seat]
      ? tag("silenced", "mute", t("table.tag.silenced"), optionHelp("silence", state.table.rules))
      : []),
    ...(bolts > 0 ? tag("bolts", "bolt", boltsText, boltsText) : []),
    ...(bombs > 0 ? tag("bombs", "bomb", t("table.tag.bombs", { count: bombs }), bombsText) : []),
    ...(concessions > bombs ? tag("concessions", "flag", concededText, concededText) : []),
  ];
}

/** @type {(state: State, seat: number) => string[]} */
export function cardBacks({ game }, seat) {
  // The musik lies open on the cloth until the bidder parts with two cards.
  const lying = isParting(game) && game.bidder === seat ? musikSize(game) : 0;
  return Array(game.phase === "over" ? 0 : (game.hand_sizes[seat] ?? 0) - lying).fill(HIDDEN);
}

/** @type {(state: State, seat: number) => {figure: string, meaning: string} | null} */
function taken(state, seat) {
  const { game } = state;
  const count = game.tricks[seat] ?? 0;
  const points = game.points[seat] ?? 0;
  if (game.phase !== "play" || (count === 0 && points === 0)) return null;
  const tricks = t("table.tricks", { count });
  if (!showsPoints(state)) return { figure: `×${count}`, meaning: tricks };
  return { figure: String(points), meaning: `${tricks}, ${t("table.points", { count: points })}` };
}

/** What a seat last said in the auction, or the contract that an opponent has just named.
 * @type {(shown: Shown, seat: number) => string | null} */
function call({ state: { game, seat: mine }, intent }, seat) {
  const sent = seat === mine ? intent.sent : null;
  const move = sent ?? game.history.findLast(([mover]) => mover === seat)?.[1] ?? "look";
  const { kind } = parseMove(move);
  const bidding =
    ["auction", "take"].includes(game.phase) && ["bid", "pass", "dark"].includes(kind);
  const naming = kind === "contract" && seat !== mine && game.history.at(-1)?.[0] === seat;
  return bidding || naming ? move : null;
}

/** @type {(shown: Shown, seat: number) => string | undefined} */
function played({ state: { game, seat: mine }, moment, intent }, seat) {
  const finished = moment === "trick" && game.last_trick?.cards;
  const sending = !finished && seat === mine && game.phase === "play" && intent.sent;
  if (sending) return parseMove(sending).cards[0];
  return (finished || game.trick).find(([player]) => player === seat)?.[1];
}

/** Another player's gift, on its way to a third.
 * @type {(state: State, seat: number) => {card: string, from: number} | null} */
function gift({ game, seat: mine }, seat) {
  if (game.phase !== "contract" || game.bidder === mine || seat === mine) return null;
  const card = partedCards(game, "give")[defenders(game).indexOf(seat)];
  return card ? { card, from: game.bidder ?? 0 } : null;
}

/** @type {(shown: Shown, seat: number) => import("../../board/types.js").Seat} */
export function seatOf(shown, seat) {
  const { state, moment } = shown;
  const { game, table } = state;
  const total = game.scores[seat] ?? 0;
  const share = (/** @type {number} */ points) =>
    Math.min(Math.max(points / table.rules.target, 0), 1);
  const bidder = hasBidder(game) && game.bidder === seat;
  return {
    seat,
    name: shown.nameOf(seat),
    face: faceOf(state, seat),
    figure: figure(total),
    track: { reached: share(total), stretch: table.barrel === null ? null : share(table.barrel) },
    onTurn: game.turn === seat && moment !== "trick",
    bidder,
    sitsOut: game.sitter === seat,
    roles: [
      ...(game.dealer === seat ? tag("dealer", "dealer", t("table.tag.dealer")) : []),
      ...(bidder ? tag("bidder", "crown", t("table.tag.bidder")) : []),
    ],
    counts: counts(state, seat),
    cards: cardBacks(state, seat),
    taken: taken(state, seat),
    call: call(shown, seat),
    played: played(shown, seat),
    gift: gift(state, seat),
  };
}
