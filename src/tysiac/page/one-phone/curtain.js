// The paper between two people's turns: whose turn it is, and what they have missed.
import { seatPicture, stillCard } from "../board/pieces.js";
import { h } from "../core/dom.js";
import { capital, t } from "../core/i18n.js";
import { HIDDEN, marriageName, moveText } from "../core/words.js";
import { defenders, partedCards } from "../table/facts.js";

/** @typedef {Pick<import("../core/types.js").Table, "state" | "nameOf">} Table */
/** @typedef {import("../protocol.js").Curtain} Curtain */
/** @typedef {{card: string, caption?: string, best?: boolean}} Shown */

/** @type {(words: import("../core/dom.js").Child, cards?: Shown[]) => HTMLElement} */
function item(words, cards = []) {
  const figures = cards.map(({ card, caption, best }) =>
    h("figure", { ".best": best }, stillCard(card), caption && h("figcaption.one-line", caption)),
  );
  return h("li", h("p", words), cards.length > 0 && h("div.curtain-cards", figures));
}

/** Told to the person who is about to take the phone. @type {(table: Table, curtain: Curtain) => HTMLElement[]} */
function news(table, { seat: reader, recap }) {
  const { game } = table.state;
  /** @param {number} seat */
  const called = (seat) => (seat === reader ? t("app.you") : table.nameOf(seat));
  /** @type {(seat: number, what: string) => HTMLElement} */
  const said = (seat, what) => h("span", `${called(seat)}: `, h("b", capital(what)), " ");
  const bidder = game.bidder ?? 0;
  const name = table.nameOf(bidder);
  const own = bidder === reader;

  function musik() {
    const number = game.bid;
    const text = own ? t("phone.your_musik", { number }) : t("phone.musik", { name, number });
    const cards = game.musik.map((card) => ({ card }));
    return item(cards.length > 0 ? text : `${text} ${t("phone.musik_hidden")}`, cards);
  }

  function contract() {
    const gifts = partedCards(game, "give").map((card, index) => ({
      card,
      caption: called(defenders(game)[index] ?? 0),
    }));
    const named = { name, number: game.contract };
    const text = gifts.length > 0 ? t("phone.gives", named) : t("phone.discards", named);
    const open = gifts.filter(({ card }) => card !== HIDDEN);
    return item(text, open);
  }

  /** @param {import("../protocol.js").RecapTrick} trick */
  function trick({ cards, winner, marriage }) {
    const declared = marriage !== null && game.marriages[marriage];
    const taken =
      winner === reader
        ? t("table.your_trick")
        : t("table.their_trick", { name: table.nameOf(winner ?? 0) });
    const played = cards.map(([seat, card]) => ({
      card,
      caption: called(seat),
      best: seat === winner,
    }));
    return [
      declared && item(said(declared.seat, `${marriageName(declared.suit)}, ${declared.points}`)),
      item(winner === null ? t("phone.on_table") : taken, played),
    ];
  }

  const calls = recap.calls.map(([seat, move]) => said(seat, moveText(move)));
  const dealer = t("table.dealt_by", { name: table.nameOf(game.dealer) });
  const dealt = `${t("sheet.deal", { number: game.deal })}. ${dealer}`;
  return [
    recap.first && item(game.golden ? `${dealt} ${t("table.golden")}.` : dealt),
    calls.length > 0 && item(calls),
    recap.musik && musik(),
    recap.contract && !own && contract(),
    ...recap.tricks.flatMap(trick),
  ].filter((each) => each !== false);
}

/**
 * @param {Table} table
 * @param {Curtain} curtain
 * @param {boolean} guarded whether it is too soon to lift it
 * @param {() => unknown} lift
 */
export function curtainPaper(table, curtain, guarded, lift) {
  const name = table.nameOf(curtain.seat);
  const items = news(table, curtain);
  const list = { tabindex: 0, role: "group", "aria-label": t("phone.since") };
  // Cards that are still face down are turned over by the move that follows.
  const label = table.state.game.phase === "dark" ? t("phone.take") : t("phone.show");
  return h(
    "section.summary.curtain.panel.cut",
    { key: `curtain ${table.state.revision}`, "aria-labelledby": "curtain-title" },
    h(
      "header.curtain-head",
      seatPicture(name, curtain.seat),
      h("h2", { id: "curtain-title" }, h("small", t("phone.pass")), " ", name),
    ),
    items.length > 0 && h("div.summary-body", list, h("ol.curtain-news", items)),
    h(
      "div.summary-buttons",
      h(
        "button.button.primary",
        {
          type: "button",
          "data-action": "show-cards",
          "aria-disabled": guarded && "true",
          onclick: (event) => event.detail <= 1 && lift(),
        },
        label,
      ),
    ),
  );
}
