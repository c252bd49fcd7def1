// Each player's place: picture, name, total on its way to the target, and what they hold.
import { icon } from "../art/icons.js";
import { h, patch, setAttribute } from "../core/dom.js";
import { figure, t } from "../core/i18n.js";
import { setting } from "../core/settings.js";
import { isParting } from "./pace.js";
import { openStanding } from "./peeks.js";
import { backPicture, hasBidder, isOnBarrel, placeOf, seatPicture } from "./pieces.js";

/** @typedef {import("../core/types.js").State} State */

/**
 * @param {State} state
 * @param {number} seat
 */
function track({ table, game }, seat) {
  const share = (/** @type {number} */ total) =>
    `${Math.min(Math.max(total / table.rules.target, 0), 1) * 100}%`;
  const element = h(
    "span.track",
    { "aria-hidden": "true" },
    table.barrel !== null && h("span.track-stretch"),
    h("span.track-fill"),
  );
  element.style.setProperty("--reached", share(game.scores[seat] ?? 0));
  element.style.setProperty("--stretch", share(table.barrel ?? 0));
  return element;
}

/**
 * @param {string} name
 * @param {import("../core/controls.js").IconName} sign
 * @param {string} label
 * @param {number} [count]
 */
function tag(name, sign, label, count) {
  return h(
    "span.tag",
    { "data-tag": name, role: "img", "aria-label": label, title: label },
    icon(sign),
    count,
  );
}

/**
 * What a player carries from deal to deal.
 * @param {State} state
 * @param {number} seat
 */
function counts(state, seat) {
  const { bolts = 0, bombs = 0, attempts = 0 } = state.game.standings[seat] ?? {};
  const left = state.table.rules.barrel_attempts - attempts;
  const barrel =
    left > 0
      ? tag("barrel", "barrel", t("table.attempts_left", { count: left }), left)
      : tag("barrel", "barrel", t("table.last_stretch"));
  return h(
    "span.tags",
    isOnBarrel(state, seat) && barrel,
    bolts > 0 && tag("bolts", "bolt", t("table.bolts", { count: bolts }), bolts),
    bombs > 0 && tag("bombs", "bomb", t("table.bombs", { count: bombs }), bombs),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
function picture(state, seat) {
  const { game } = state;
  return h(
    "span.seat-picture",
    seatPicture(state, seat),
    game.dealer === seat && tag("dealer", "dealer", t("table.dealer")),
    hasBidder(game) && game.bidder === seat && tag("bidder", "crown", t("sheet.bidder")),
  );
}

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {number} seat
 */
function fan({ state: { game } }, seat) {
  // The musik lies open on the cloth until the bidder parts with two cards.
  const lying = isParting(game) && game.bidder === seat ? (game.scores.length === 2 ? 2 : 3) : 0;
  const count = game.phase === "over" ? 0 : (game.hand_sizes[seat] ?? 0) - lying;
  return Array.from({ length: count }, (_, index) => {
    const order = index * game.scores.length + 1;
    const moving = {
      "data-motion": `back ${seat} ${index}`,
      "data-from": "centre",
      "data-order": game.history.length ? 0 : order,
    };
    const slot = h("span.card-slot", h("span.card", moving, h("span.face", backPicture())));
    slot.style.setProperty("--from-middle", String(index - (count - 1) / 2));
    return slot;
  });
}

/**
 * @param {State} state
 * @param {number} seat
 */
function takings({ game }, seat) {
  const tricks = game.tricks[seat] ?? 0;
  const points = game.points[seat] ?? 0;
  if (game.phase !== "play" || (tricks === 0 && points === 0)) return null;
  const counted = setting("runningPoints");
  const label = [
    t("table.tricks", { count: tricks }),
    counted && t("table.points", { count: points }),
  ];
  const text = label.filter(Boolean).join(", ");
  return h(
    "span.taken",
    { role: "img", "aria-label": text, title: text },
    backPicture(),
    counted ? points : `×${tricks}`,
  );
}

export class Seat {
  #plate;
  #fan = h("span.fan", { role: "img" });
  #pile;
  #extras = h("span.seat-extras");
  #sitting;
  #added;
  #seat;

  /**
   * @param {import("./sitting.js").Sitting} sitting
   * @param {import("./addons.js").Additions} added
   * @param {number} seat
   */
  constructor(sitting, added, seat) {
    this.#sitting = sitting;
    this.#added = added;
    this.#seat = seat;
    const mine = seat === sitting.state.seat;
    this.#plate = h("button.seat-plate.plate", {
      type: "button",
      onclick: () => openStanding(sitting, seat),
    });
    this.#pile = h("span.pile");
    this.element = h(
      "div.seat",
      { "data-seat": seat, "data-place": placeOf(sitting.state, seat) },
      this.#plate,
      h("span.holdings", { "data-anchor": `seat-${seat}` }, !mine && this.#fan, this.#pile),
      this.#extras,
    );
  }

  /** @param {HTMLElement[]} tools buttons that belong beside this seat */
  draw(tools) {
    const seat = this.#seat;
    const sitting = this.#sitting;
    const { state, moment } = sitting;
    const { game } = state;
    const onTurn = game.turn === seat && moment !== "trick";
    setAttribute(this.element, "data-on-turn", onTurn);
    setAttribute(this.element, "data-sits-out", game.sitter === seat);
    patch(
      this.#plate,
      picture(state, seat),
      h("span.seat-name", sitting.nameOf(seat)),
      h(
        "span.seat-score",
        h("span.seat-total.numeric", figure(game.scores[seat] ?? 0)),
        counts(state, seat),
      ),
      track(state, seat),
    );
    patch(this.#fan, ...fan(sitting, seat));
    this.#fan.setAttribute("aria-label", t("table.cards", { count: game.hand_sizes[seat] ?? 0 }));
    this.#fan.hidden = game.sitter === seat;
    patch(
      this.#pile,
      game.sitter === seat ? h("span.sits-out", t("table.sits_out")) : takings(state, seat),
    );
    const said = this.#added.speech.get(seat);
    patch(this.#extras, ...tools, this.#badge(), said && h("span.speech.panel", said.text));
  }

  #badge() {
    const badge = () => this.#added.badges.get(this.#seat);
    const { text, onPress } = badge() ?? {};
    if (!text) return null;
    if (!onPress) return h("span.badge", h("span.chip", text));
    const press = () => badge()?.onPress?.();
    return h(
      "button.badge",
      { type: "button", "data-action": "badge", onclick: press },
      h("span.chip.gold", text),
    );
  }
}
