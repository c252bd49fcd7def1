// The fields of a deal that hold numbers: the contract, and each player's cards and marriages.

import { suitSign } from "../../art/cards.js";
import { iconButton, toggle } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { book } from "../../core/rule-book.js";
import { marriageName, SUITS } from "../../core/words.js";
import { fillInTheRest, pointsOf } from "./remainder.js";

/** @typedef {import("../types.js").RowDraft} RowDraft */

/**
 * @param {string} id
 * @param {number | null} value
 * @param {(value: number | null) => unknown} onInput
 */
function numberInput(id, value, onInput) {
  return h("input.numeric", {
    id,
    type: "text",
    inputmode: "numeric",
    pattern: "[0-9]{1,3}",
    maxlength: 3,
    autocomplete: "off",
    required: true,
    value,
    onfocus: (event) => event.target.select(),
    oninput: ({ target }) => onInput(/^\d+$/.test(target.value) ? Number(target.value) : null),
  });
}

/**
 * @param {RowDraft} row edited in place
 * @param {number} step
 */
export function contractField(row, step) {
  const input = numberInput("pad-contract", row.contract, (contract) => {
    row.contract = contract;
  });
  /** @param {number} by */
  const nudge = (by) => () => {
    const field = /** @type {HTMLInputElement} */ (document.getElementById("pad-contract"));
    field.value = String(Math.max(0, (row.contract || 0) + by));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return h(
    "div.pad-contract",
    { "data-field": "contract" },
    h("label", { for: input.id }, row.conceded ? t("pad.bid") : t("pad.contract")),
    iconButton("minus", t("pad.less", { step }), nudge(-step), "less"),
    input,
    iconButton("plus", t("pad.more", { step }), nudge(step), "more"),
  );
}

/** Says at once that there are too many points, or whose were worked out.
 * @type {(row: RowDraft, names: string[], playing: number[]) => HTMLElement} */
function sumLine(row, names, playing) {
  const number = pointsOf(row, playing);
  const rest = row.cards[row.rest ?? -1] ?? null;
  const over = number > book.numbers.pack && t("pad.too_many_points", { number });
  const worked = rest !== null && t("pad.rest", { name: names[row.rest ?? 0], number: rest });
  return h("p.pad-sum", { role: "status", ".pad-trouble": over }, over || worked);
}

/**
 * @param {RowDraft} row edited in place
 * @param {import("./row.js").Place} place
 * @param {number | null} sitter
 * @param {() => void} redraw
 */
export function pointsFields(row, { pad: { names, rules }, questions }, sitter, redraw) {
  const playing = names.map((_, seat) => seat).filter((seat) => seat !== sitter);
  const kinds = rules.ace_marriage || "aces" in row.marriages ? [...SUITS, "aces"] : SUITS;
  if (playing.some((seat) => row.typed.includes(seat))) fillInTheRest(row, playing);
  const musik = questions.musik === "cards" ? t("pad.musik_cards") : t("pad.musik");
  const seats = names.map((name, seat) => {
    if (seat === sitter && !questions.musik && !row.cards[seat]) return null;
    const input = numberInput(`pad-cards-${seat}`, row.cards[seat] ?? null, (points) => {
      row.cards[seat] = points;
      if (!row.typed.includes(seat)) row.typed.push(seat);
      redraw();
    });
    const boxes = kinds.map((kind) => marriageBox(row, seat, kind, redraw));
    const matters = questions.nines || Object.values(row.marriages).includes(seat);
    return h(
      "div.pad-seat",
      { role: "group", "aria-label": name, "data-seat": seat },
      h("label", { for: input.id }, name),
      input,
      seat === sitter ? h("span.field-hint", musik) : h("span.pad-marriages", boxes),
      seat !== sitter && matters && row.cards[seat] === 0 && ninesField(row, seat, redraw),
    );
  });
  return h(
    "div.pad-points",
    h("p.pad-columns", h("strong", t("pad.cards")), h("strong", t("pad.marriages"))),
    seats,
    sumLine(row, names, playing),
  );
}

/**
 * @param {RowDraft} row
 * @param {number} seat
 * @param {string} kind a suit, or "aces"
 * @param {() => void} redraw
 */
function marriageBox(row, seat, kind, redraw) {
  const checked = row.marriages[kind] === seat;
  const onchange = () => {
    if (checked) delete row.marriages[kind];
    else row.marriages[kind] = seat;
    redraw();
  };
  const name = marriageName(kind);
  return h(
    "label.pad-marriage",
    { title: name },
    h("input", { type: "checkbox", value: kind, "aria-label": name, checked, onchange }),
    h("span", { "aria-hidden": "true" }, kind === "aces" ? t("cards.index.A") : suitSign(kind)),
  );
}

/**
 * @param {RowDraft} row
 * @param {number} seat
 * @param {() => void} redraw
 */
function ninesField(row, seat, redraw) {
  const onChange = (/** @type {boolean} */ took) => {
    row.nines = took ? seat : null;
    redraw();
  };
  return toggle({ label: t("pad.nines"), value: row.nines === seat, onChange });
}
