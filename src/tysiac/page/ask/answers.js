// The ways to answer a question: the whole pack to tap a card in, and buttons for calls.
import { cardPicture } from "../board/pieces.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { cardName, parseMove, RANKS } from "../core/words.js";

/**
 * @typedef {object} Answering
 * @property {import("../protocol.js").Question} question
 * @property {string[]} waiting tapped, and not yet checked
 * @property {string | null} advised the coach's move
 * @property {(entry: string) => string} label
 * @property {(entry: string) => (event: MouseEvent) => unknown} press
 * @property {(entry: string) => unknown} enter
 */

/** Red and black in turn. */
const ROWS = ["H", "S", "D", "C"];
const CALLS_SHOWN = 8;

/** @param {Answering} answering */
export function packView({ question: { allowed, chosen, count }, waiting, press }) {
  const cards = ROWS.flatMap((suit) => RANKS.map((rank) => rank + suit)).map((card) => {
    const picked = chosen.includes(card) !== waiting.includes(card);
    return h(
      "button.card",
      {
        key: card,
        type: "button",
        ".picked": picked,
        "data-entry": card,
        "aria-label": cardName(card),
        "aria-pressed": count > 1 && String(picked),
        "aria-disabled": !allowed.includes(card) && !chosen.includes(card) && "true",
        onclick: press(card),
      },
      cardPicture(card),
    );
  });
  return h("div.ask-pack", { role: "group", "aria-labelledby": "question" }, cards);
}

/** @type {(entry: string, answering: Answering) => HTMLElement} */
export function entryButton(entry, { question, advised, label, press }) {
  return h(
    "button.button",
    {
      key: entry,
      type: "button",
      ".advised": entry === advised,
      ".numeric": parseMove(entry).number > 0,
      "data-entry": entry,
      "aria-disabled": entry in question.refused && "true",
      onclick: press(entry),
    },
    label(entry),
  );
}

/** @type {(amounts: string[], answering: Answering) => void} */
function openAmounts(amounts, answering) {
  /** @type {Answering["press"]} */
  const press = (entry) => (event) => {
    if (event.detail > 1) return;
    sheet.close();
    answering.enter(entry);
  };
  const buttons = amounts.map((entry) => entryButton(entry, { ...answering, press }));
  const sheet = openSheet({
    name: "amounts",
    title: t("ask.higher"),
    body: h("div.ask-amounts", buttons),
  });
}

/** Every answer but a card. High amounts are one more tap away. @param {Answering} answering */
export function callsView(answering) {
  const { question, advised } = answering;
  const entries = [...question.allowed, ...Object.keys(question.refused)].filter(
    (entry) => parseMove(entry).cards.length === 0,
  );
  const inGrid = entries.filter((entry) => entry === "pass" || parseMove(entry).number > 0);
  const words = entries.filter((entry) => !inGrid.includes(entry));
  const long = inGrid.length > CALLS_SHOWN;
  const shown = long ? inGrid.slice(0, CALLS_SHOWN - 1) : inGrid;
  if (advised && inGrid.includes(advised) && !shown.includes(advised)) shown.splice(-1, 1, advised);
  const higher = () =>
    openAmounts(
      inGrid.filter((entry) => entry !== "pass"),
      answering,
    );
  return [
    shown.length > 0 &&
      h(
        "div.ask-amounts",
        shown.map((entry) => entryButton(entry, answering)),
        long &&
          h(
            "button.button",
            { type: "button", "data-action": "higher", onclick: higher },
            t("table.do.more"),
          ),
      ),
    words.length > 0 &&
      h(
        "div.ask-words",
        words.map((entry) => entryButton(entry, answering)),
      ),
  ];
}
