// The fields of a deal that hold numbers: the contract, and each player's cards and marriages.
import { suitSign } from "../art/cards.js";
import { freshId, iconButton, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { marriageName, SUITS } from "../core/words.js";

/** @typedef {import("./types.js").Entry} Entry */

const PACK_POINTS = 120;

/**
 * @param {number} value NaN for none yet
 * @param {(value: number) => unknown} onInput
 */
function numberInput(value, onInput) {
  return h("input.numeric", {
    id: freshId("number"),
    type: "text",
    inputmode: "numeric",
    pattern: "[0-9]{1,3}",
    maxlength: 3,
    autocomplete: "off",
    required: true,
    value: Number.isNaN(value) ? "" : value,
    onfocus: (event) => event.target.select(),
    oninput: (event) => onInput(Number.parseInt(event.target.value, 10)),
  });
}

/**
 * @param {Entry} row edited in place
 * @param {number} step
 */
export function contractField(row, step) {
  const input = numberInput(row.contract, (contract) => {
    row.contract = contract;
  });
  /** @param {number} by */
  const nudge = (by) => () => {
    input.value = String(Math.max(0, (row.contract || 0) + by));
    input.dispatchEvent(new Event("input", { bubbles: true }));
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

/**
 * @param {Entry} row edited in place
 * @param {string[]} names
 * @param {number | null} sitter
 * @param {import("../core/types.js").Rules} rules
 */
export function pointsFields(row, names, sitter, rules) {
  const playing = names.map((_, seat) => seat).filter((seat) => seat !== sitter);
  const kinds = rules.ace_marriage || "aces" in row.marriages ? [...SUITS, "aces"] : SUITS;
  /** The seats whose points were typed. One that is left over is given the rest of the pack. */
  const typed = new Set(playing.filter((seat) => !Number.isNaN(row.cards[seat])));
  const inputs = names.map((_, seat) =>
    numberInput(row.cards[seat] ?? Number.NaN, (points) => {
      row.cards[seat] = points;
      typed.add(seat);
      fillInTheRest();
      refresh();
    }),
  );
  const boxes = playing.flatMap((seat) =>
    kinds.map((kind) => ({ seat, kind, box: marriageBox(row, seat, kind, refresh) })),
  );
  const nines = playing.map((seat) => ({ seat, field: ninesField(row, seat, refresh) }));

  function fillInTheRest() {
    const [last, ...others] = playing.filter((seat) => !typed.has(seat));
    const input = inputs[last ?? -1];
    if (last === undefined || !input || others.length > 0) return;
    const taken = playing.filter((seat) => seat !== last).map((seat) => row.cards[seat] ?? 0);
    const rest = taken.reduce((left, points) => left - points, PACK_POINTS);
    row.cards[last] = rest >= 0 ? rest : Number.NaN;
    input.value = rest >= 0 ? String(rest) : "";
  }

  function refresh() {
    for (const { seat, kind, box } of boxes) check(box, row.marriages[kind] === seat);
    for (const { seat, field } of nines) {
      const matters = rules.bolts !== "no" || Object.values(row.marriages).includes(seat);
      field.hidden = !(matters && row.cards[seat] === 0);
      check(field, row.nines === seat);
    }
  }

  refresh();
  return h(
    "div.pad-points",
    h("p.pad-columns", h("strong", t("pad.cards")), h("strong", t("pad.marriages"))),
    names.map((name, seat) =>
      h(
        "div.pad-seat",
        { role: "group", "aria-label": name, "data-seat": seat },
        h("label", { for: inputs[seat]?.id }, name),
        inputs[seat],
        seat === sitter
          ? h("span.field-hint", t("pad.musik"))
          : h(
              "span.pad-marriages",
              boxes.filter((each) => each.seat === seat).map(({ box }) => box),
            ),
        nines.find((each) => each.seat === seat)?.field,
      ),
    ),
  );
}

/**
 * @param {HTMLElement} holder
 * @param {boolean} checked
 */
function check(holder, checked) {
  for (const input of holder.querySelectorAll("input")) input.checked = checked;
}

/**
 * @param {Entry} row
 * @param {number} seat
 * @param {string} kind a suit, or "aces"
 * @param {() => void} refresh
 */
function marriageBox(row, seat, kind, refresh) {
  const onchange = () => {
    if (row.marriages[kind] === seat) delete row.marriages[kind];
    else row.marriages[kind] = seat;
    refresh();
  };
  const name = marriageName(kind);
  return h(
    "label.pad-marriage",
    { title: name },
    h("input", { type: "checkbox", value: kind, "aria-label": name, onchange }),
    h("span", { "aria-hidden": "true" }, kind === "aces" ? t("cards.index.A") : suitSign(kind)),
  );
}

/**
 * @param {Entry} row
 * @param {number} seat
 * @param {() => void} refresh
 */
function ninesField(row, seat, refresh) {
  const onChange = (/** @type {boolean} */ took) => {
    row.nines = took ? seat : null;
    refresh();
  };
  return toggle({ label: t("pad.nines"), value: row.nines === seat, onChange });
}
