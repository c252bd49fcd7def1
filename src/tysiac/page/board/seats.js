// Each player's place: picture, name, total on its way to the target, labels, and what they hold.
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { HIDDEN } from "../core/words.js";
import { backPicture, marriageChip, placeOf, seatPicture, stillCard } from "./pieces.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Drawing} Drawing */

/** @param {import("./types.js").Tag} tag */
function tagView({ name, icon: sign, text, meaning }) {
  return h(
    "span.tag",
    { "data-tag": name, role: meaning && "img", "aria-label": meaning, title: meaning },
    icon(sign),
    text,
  );
}

/** @param {NonNullable<Seat["track"]>} track */
function trackView({ reached, stretch }) {
  return h(
    "span.track",
    { "aria-hidden": "true", "--reached": `${reached * 100}%` },
    stretch !== null && h("span.track-stretch", { "--stretch": `${stretch * 100}%` }),
    h("span.track-fill"),
  );
}

/** @type {(seat: Seat, drawing: Drawing) => HTMLElement} */
function plate({ seat, name, figure, face, track, roles, marriages }, { listener: { onSeat } }) {
  return h(
    `${onSeat ? "button" : "div"}.seat-plate.plate`,
    onSeat && { type: "button", onclick: () => onSeat(seat) },
    face !== undefined && h("span.seat-picture", seatPicture(face, seat)),
    h("span.seat-name.one-line", name),
    marriages?.map(marriageChip),
    h("span.seat-total.numeric", figure),
    track && trackView(track),
    h("span.roles", roles?.map(tagView)),
  );
}

/** @type {(seat: Seat, drawing: Drawing) => HTMLElement} */
function fan({ seat, name, cards }, { seats, dealing }) {
  const slots = cards.map((card, index) => {
    const moving = {
      "data-motion": card === HIDDEN ? `back ${seat} ${index}` : card,
      "data-from": "centre",
      "data-order": dealing ? index * seats.length + 1 : 0,
    };
    const place = { key: card, "--from-middle": index - (cards.length - 1) / 2 };
    return h("span.card-slot", place, stillCard(card, moving));
  });
  const open = cards.some((card) => card !== HIDDEN);
  const label = open ? name : t("table.cards", { count: cards.length });
  return h("span.fan", { role: open ? "group" : "img", "aria-label": label }, slots);
}

/** @param {Seat} seat */
function pile({ sitsOut, taken }) {
  if (sitsOut) return h("span.sits-out", t("table.sits_out"));
  if (!taken) return null;
  const named = { role: "img", "aria-label": taken.meaning, title: taken.meaning };
  return h("span.taken", named, backPicture(), taken.figure);
}

/** @type {(seat: Seat, drawing: Drawing) => HTMLElement} */
export function seatView(seat, drawing) {
  const place = placeOf(seat, drawing.seats);
  return h(
    "div.seat",
    {
      "data-seat": seat.seat,
      "data-place": place,
      "data-on-turn": seat.onTurn,
      "data-bidder": seat.bidder,
      "data-sits-out": seat.sitsOut,
    },
    plate(seat, drawing),
    h(
      "span.holdings",
      { "data-anchor": `seat-${seat.seat}` },
      h("span.counts", seat.counts?.map(tagView)),
      place !== "mine" && !seat.sitsOut && fan(seat, drawing),
      h("span.pile", pile(seat)),
    ),
    h("span.seat-extras", drawing.extras.bySeat?.(seat.seat)),
  );
}
