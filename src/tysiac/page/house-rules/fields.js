// The options themselves: in groups that open one by one, or as a search found them.
import { icon } from "../art/icons.js";
import { button, choice, menuChoice, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { optionHelp, optionValue } from "../core/option-words.js";
import { book, optionOf } from "../core/rule-book.js";
import { groups, parentOf } from "./groups.js";
import { applies, changesTo, missing, presetFor } from "./presets.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/**
 * @typedef {object} Editing
 * @property {Rules} rules
 * @property {string} base the preset against which changes are marked
 * @property {string[]} fixed options that are not offered
 * @property {(name: string, value: unknown) => void} change
 */

/** @type {Record<string, string>} */
const SIGNS = {
  game: "crown",
  bidding: "auction",
  musik: "musik",
  redeals: "refresh",
  conceding: "flag",
  play: "trick",
  scoring: "score",
  fines: "bolt",
  barrel: "barrel",
};
/** Values no longer than this stand side by side. */
const SHORT_VALUE = 4;

/** @param {string} name */
const labelOf = (name) => t(`option.label.${name}`);

/** @type {(name: string, editing: Editing) => HTMLElement} */
function control(name, { rules, change }) {
  const field = {
    name,
    label: labelOf(name),
    hint: optionHelp(name, rules),
    value: optionOf(rules, name),
    onChange: (/** @type {unknown} */ value) => change(name, value),
  };
  if (typeof field.value === "boolean") return toggle({ ...field, value: field.value });
  // In a game to 500 two stretches start at 400. They are offered once, as the chosen one if it is.
  const values = new Map(
    [...book.options[name].values, field.value].map((value) => [
      optionValue(name, { ...rules, [name]: value }),
      value,
    ]),
  );
  const options = [...values].map(([label, value]) => ({ label, value }));
  const short = options.every(({ label }) => label.length <= SHORT_VALUE);
  return (short ? choice : menuChoice)({ ...field, options });
}

/** @type {(name: string, editing: Editing, changes: string[], indented?: boolean) => HTMLElement} */
function optionRow(name, editing, changes, indented) {
  const preset = presetFor(book.presets[editing.base], editing.rules);
  const undo = () => editing.change(name, optionOf(preset, name));
  const changed = changes.includes(name);
  return h(
    "div.rule-option",
    { key: name, "data-option": name, ".changed": changed, ".indented": indented },
    control(name, editing),
    changed &&
      button(t("house.undo", { value: optionValue(name, preset) }), undo, {
        quiet: true,
        icon: "undo",
        name: "undo-option",
      }),
  );
}

/** The line under a group's title. @type {(shown: string[], changed: string[], rules: Rules) => string} */
function digest(shown, changed, rules) {
  if (changed.length > 0) {
    return changed.map((name) => `${labelOf(name)}: ${optionValue(name, rules)}`).join(" · ");
  }
  // A lone option's label would only repeat the title.
  return shown.length === 1 ? optionHelp(shown[0], rules) : shown.map(labelOf).join(" · ");
}

/**
 * @param {Editing} editing
 * @param {Set<string>} open
 * @param {(group: string) => unknown} onToggle
 */
export function optionGroups(editing, open, onToggle) {
  const { rules, base, fixed } = editing;
  const changes = changesTo(book.presets[base], rules);
  return groups().map(({ group, names }) => {
    const shown = names.filter((name) => applies(name, rules) && !fixed.includes(name));
    const changed = shown.filter((name) => changes.includes(name));
    const isOpen = open.has(group);
    return h(
      "section.rule-group",
      { key: group, "data-group": group, ".changed": changed.length > 0 },
      h(
        "h3",
        h(
          "button",
          { type: "button", "aria-expanded": String(isOpen), onclick: () => onToggle(group) },
          icon(SIGNS[group] ?? "book"),
          h("span", t(`option.group.${group}`), h("small.one-line", digest(shown, changed, rules))),
          changed.length > 0 &&
            h(
              "span.chip.gold",
              { role: "img", "aria-label": t("house.changes", { count: changed.length }) },
              changed.length,
            ),
          icon("next"),
        ),
      ),
      isOpen &&
        shown.map((name) =>
          optionRow(name, editing, changes, ![undefined, "players"].includes(parentOf(name))),
        ),
    );
  });
}

/**
 * An option that does nothing yet says what to change first, and that option comes with it.
 * @param {string[]} found
 * @param {Editing} editing
 * @param {Set<string>} needed what was brought along so far, which stays once it is switched on
 */
export function foundOptions(found, editing, needed) {
  const { rules, base, fixed } = editing;
  const changes = changesTo(book.presets[base], rules);
  for (const name of found) {
    const [ways = []] = missing(name, rules);
    if (!ways.some((other) => found.includes(other))) for (const other of ways) needed.add(other);
  }
  const brought = [...needed].filter((name) => !found.includes(name));
  return [...found, ...brought]
    .filter((name) => !fixed.includes(name))
    .map((name) =>
      applies(name, rules) ? optionRow(name, editing, changes) : waitingRow(name, rules),
    );
}

/** @param {string[]} words */
const anyOf = (words) => new Intl.ListFormat(language(), { type: "disjunction" }).format(words);

/** What to change before an option does anything. @type {(name: string, rules: Rules) => string} */
function firstStep(name, rules) {
  const [ways] = missing(name, rules);
  const [other] = ways;
  // An amount that is set cannot be switched on, so the values that would do are named.
  if (Number(optionOf(rules, other)) > 0) {
    const values = book.options[name].needs[other].map((value) =>
      optionValue(other, { ...rules, [other]: value }),
    );
    return t("house.first_set", { option: labelOf(other), value: anyOf(values) });
  }
  const options = anyOf(ways.map((way) => t("house.quoted", { option: labelOf(way) })));
  return t("house.first_switch_on", { options });
}

/** @type {(name: string, rules: Rules) => HTMLElement} */
function waitingRow(name, rules) {
  return h(
    "div.rule-option.waiting",
    { key: name, "data-option": name },
    h("strong", labelOf(name)),
    h("p.field-hint", firstStep(name, rules)),
  );
}
