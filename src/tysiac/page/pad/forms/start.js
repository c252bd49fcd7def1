// The fields for a game that is already under way: what each player had before the pad's first deal.
import { call } from "../../core/api.js";
import { freshId, menuChoice, toggle } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";

/** @typedef {import("../../protocol.js").Start} Start */
/** @typedef {import("../../protocol.js").Rules} Rules */
/** @typedef {import("../../protocol.js").PadQuestions} Questions */

/** @type {Start} */
export const NOTHING = { total: 0, bolts: 0, concessions: 0, attempts: 0, falls: 0 };

/** The app's answers, by the rules that they are for. @type {Map<string, Questions | null>} */
const answers = new Map();
/** The latest, which stays on show while other rules are asked about. @type {Questions | null} */
let latest = null;

/** @type {(rules: Rules, redraw: () => void) => Questions | null} */
function questionsFor(rules, redraw) {
  const key = JSON.stringify(rules);
  if (!answers.has(key)) {
    answers.set(key, null);
    call("GetPadQuestions", { rules }).then(
      (questions) => {
        answers.set(key, questions);
        redraw();
      },
      (error) => {
        answers.delete(key);
        complain(error);
      },
    );
  }
  latest = answers.get(key) ?? latest;
  return latest;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {number} value
 * @param {number} values how many, from 0
 * @param {(value: number) => unknown} onChange
 */
function countField(label, name, value, values, onChange) {
  const length = Math.max(values, value + 1);
  const options = Array.from({ length }, (_, count) => ({ value: count, label: String(count) }));
  return menuChoice({ name, label, value, options, onChange });
}

/**
 * @param {string} name
 * @param {Start} start edited in place
 * @param {() => void} redraw
 */
function totalField(name, start, redraw) {
  const input = h("input.numeric", {
    id: freshId("total"),
    type: "text",
    inputmode: "numeric",
    pattern: "[\\-−]?[0-9]{1,4}",
    maxlength: 5,
    autocomplete: "off",
    placeholder: "0",
    value: start.total || "",
    oninput: ({ target }) => {
      start.total = Number.parseInt(target.value.replace("−", "-"), 10) || 0;
      redraw();
    },
  });
  // A phone's number keys have no minus.
  const onclick = () => {
    const field = /** @type {HTMLInputElement} */ (document.getElementById(input.id));
    field.focus();
    field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const sign = { type: "button", "data-action": "sign", "aria-label": t("pad.sign"), onclick };
  return h(
    "div.pad-total",
    h("label", { for: input.id }, name),
    h("button.button.round", sign, "±"),
    input,
  );
}

/**
 * @param {string} player
 * @param {Start} start edited in place
 * @param {Questions["start"]} asked
 * @param {() => void} redraw
 */
function playerFields(player, start, asked, redraw) {
  const counts = asked
    .filter(({ from_total }) => from_total === null || start.total >= from_total)
    .map(({ name, kind, most }) =>
      countField(t(`pad.count.${kind}`), name, start[name], most + 1, (count) => {
        start[name] = count;
      }),
    );
  const group = { role: "group", "aria-label": player };
  return h("div.pad-start-seat", group, totalField(player, start, redraw), counts);
}

/**
 * @param {string[]} names
 * @param {{rules: Rules, start: Start[], deals_before: number, golden_made: boolean}} setup edited in place
 * @param {() => void} redraw
 */
export function startFields(names, setup, redraw) {
  const { deals_before } = setup;
  const questions = questionsFor(setup.rules, redraw);
  const golden = questions?.golden_deals ?? 0;
  const seats = setup.start
    .slice(0, names.length)
    .map((start, seat) => playerFields(names[seat] ?? "", start, questions?.start ?? [], redraw));
  return [
    h("p.field-hint", t("pad.start_help")),
    seats,
    (golden > 0 || deals_before > 0) &&
      countField(t("pad.deals_before"), "deals_before", deals_before, 100, (count) => {
        setup.deals_before = count;
        redraw();
      }),
    questions?.golden_made &&
      deals_before > 0 &&
      deals_before < golden &&
      toggle({
        name: "golden_made",
        label: t("pad.golden_made"),
        value: setup.golden_made,
        onChange: (made) => {
          setup.golden_made = made;
        },
      }),
  ];
}
