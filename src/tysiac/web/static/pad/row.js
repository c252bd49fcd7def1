// The form for one deal. The server scores it, and says what in it cannot have happened.
import { icon } from "../art/icons.js";
import { api } from "../core/api.js";
import { choice, keepingFocus, toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { confirmSheet } from "../core/sheet.js";
import { openForm } from "./form.js";
import { contractField, pointsFields } from "./numbers.js";

/** @typedef {import("./types.js").Pad} Pad */
/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Doubt} Doubt */

/** The second half of a double-click must not wave through the warning that the first raised. */
const READING_MS = 500;

/** @param {Pad} pad */
export function nextDealer({ rows, dealer, names }) {
  const last = rows.at(-1);
  return last ? (last.dealer + 1) % names.length : dealer;
}

/**
 * @param {Doubt} doubt
 * @param {Pad} pad
 */
export function doubtText({ code, seat, number }, { names }) {
  return t(`pad.doubt.${code}`, { name: names[seat ?? 0], number });
}

/**
 * @param {Pad} pad
 * @returns {Entry}
 */
function blankRow(pad) {
  const dealer = nextDealer(pad);
  return {
    dealer,
    bidder: (dealer + 1) % pad.names.length,
    contract: 100,
    conceded: false,
    dark: false,
    cards: pad.names.map(() => Number.NaN),
    marriages: {},
    nines: null,
  };
}

/**
 * @param {Pad} pad
 * @param {Entry} row edited in place
 * @param {() => void} redraw
 */
function fields({ names, rules }, row, redraw) {
  const seats = names.map((label, value) => ({ value, label }));
  const sitter = names.length === 4 ? row.dealer : null;
  const playing = seats.filter(({ value }) => value !== sitter);

  /**
   * @template {keyof Entry} Name
   * @param {Name} name
   * @param {string} label
   */
  function bound(name, label) {
    const onChange = (/** @type {Entry[Name]} */ value) => {
      row[name] = value;
      if (name === "dealer") seatOut(row);
      redraw();
    };
    return { name, label, value: row[name], onChange };
  }

  return [
    sitter !== null && choice({ ...bound("dealer", t("pad.sitter")), options: seats }),
    choice({ ...bound("bidder", t("pad.bidder")), options: playing }),
    contractField(row, rules.bid_step),
    (rules.dark_bid || row.dark) && toggle(bound("dark", t("option.label.dark_bid"))),
    (rules.concede !== "no" || row.conceded) && toggle(bound("conceded", t("pad.conceded"))),
    !row.conceded && pointsFields(row, names, sitter, rules),
  ];
}

/** The dealer of four can neither bid nor declare. @param {Entry} row */
function seatOut(row) {
  if (row.bidder === row.dealer) row.bidder = (row.dealer + 1) % 4;
  const declared = Object.entries(row.marriages).filter(([, seat]) => seat !== row.dealer);
  row.marriages = Object.fromEntries(declared);
}

/**
 * @param {Pad} pad
 * @param {number} index one past the last row adds a row
 * @param {(pad: Pad) => Promise<unknown>} keep
 */
export function openRow(pad, index, keep) {
  const written = pad.rows[index];
  const row = written ? structuredClone(written) : blankRow(pad);
  const body = h("div");
  const warning = h("div.pad-doubts", { role: "alert", hidden: true });
  let warnedAt = 0;
  const draw = () => keepingFocus(body, () => fill(body, fields(pad, row, draw)));
  const title = t("pad.deal", { number: index + 1 });
  /** @param {Entry[]} rows */
  const withRows = (...rows) => ({
    ...pad,
    rows: [...pad.rows.slice(0, index), ...rows, ...pad.rows.slice(index + 1)],
  });

  /** @param {Doubt[]} doubts */
  function warn(doubts) {
    warning.hidden = doubts.length === 0;
    warnedAt = performance.now();
    const items = doubts.map((doubt) => h("li", doubtText(doubt, pad)));
    fill(warning, icon("warning"), h("ul", items)).scrollIntoView({ block: "nearest" });
    fill(form.save, warning.hidden ? t("pad.save") : t("pad.save_anyway"));
  }

  async function onSave() {
    const next = withRows({ ...row, cards: row.cards.map((points) => points || 0) });
    if (warning.hidden) {
      warn((await api("/api/pads/preview", { body: next })).doubts[index]);
    }
    if (!warning.hidden && performance.now() - warnedAt < READING_MS) return false;
    await keep(next);
    return true;
  }

  async function onRemove() {
    const sure = await confirmSheet({ title, text: t("pad.remove_sure"), yes: t("pad.remove") });
    if (sure) await keep(withRows());
    return sure;
  }

  draw();
  const remove = written && { label: t("pad.remove"), onPress: onRemove };
  const label = t("pad.save");
  const form = openForm({ title, name: "row", body: [body, warning], label, onSave, remove });
  form.fields.addEventListener("input", () => warning.hidden || warn([]));
}
