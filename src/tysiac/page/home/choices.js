// The sheet behind the first screen's line: the rules, the opponents and the game's length.
import { choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { book } from "../core/rule-book.js";
import { openSheet } from "../core/sheet.js";
import { chooserStyle, rulesChooser } from "../house-rules/chooser.js";
import { opponentsPicker } from "../opponents/picker.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * @param {Rules} rules
 * @param {(changes: Partial<Rules>) => unknown} change
 */
function frontFields(rules, change) {
  /** @param {readonly unknown[]} values */
  const numbers = (values) =>
    values.map((value) => ({ value: Number(value), label: String(value) }));
  return [
    choice({
      name: "players",
      label: t("home.players"),
      value: rules.players,
      options: numbers(book.options.players.values),
      onChange: (players) => change({ players }),
    }),
    choice({
      name: "step",
      label: t("home.step"),
      value: rules.bid_step,
      options: numbers([10, 5]),
      onChange: (step) => change({ bid_step: step, rounding: step }),
    }),
    choice({
      name: "target",
      label: t("option.label.target"),
      value: rules.target,
      options: numbers([rules.target === 1001 ? 1001 : 1000, 500]),
      onChange: (target) => change({ target }),
    }),
  ];
}

/**
 * @param {Rules} first the rules as they are now
 * @param {(rules: Rules) => unknown} onChange called for a new opponent or a set's new name too
 * @param {AbortSignal} signal
 */
export async function openChoices(first, onChange, signal) {
  let rules = first;
  const pickerFor = () => opponentsPicker(rules.players, true, () => onChange(rules));
  let [picker] = await Promise.all([pickerFor(), chooserStyle()]);
  if (signal.aborted) return;
  const fields = h("div.home-choices");
  const seats = h("div.home-seats", picker);

  /** @param {Partial<Rules>} changes */
  async function change(changes) {
    const { players } = rules;
    rules = { ...rules, ...changes };
    onChange(rules);
    draw();
    if (rules.players === players) return;
    const wanted = rules.players;
    picker = await pickerFor();
    if (rules.players === wanted) seats.replaceChildren(picker);
  }

  function draw() {
    fill(
      fields,
      rulesChooser(rules, change, () => change({})),
      h("div.home-numbers.joined", frontFields(rules, change)),
    );
  }

  draw();
  openSheet({
    name: "choices",
    title: t("home.choices"),
    body: [seats, fields],
    actions: [{ label: t("app.done"), name: "chosen", primary: true }],
  });
}
