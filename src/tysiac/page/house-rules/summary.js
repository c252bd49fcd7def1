// A set of rules in words: its name, and a list of what is in force.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { optionHelp, optionValue } from "../core/option-words.js";
import { book, loadRuleBook, ruleNumbers } from "../core/rule-book.js";
import { groups } from "./groups.js";
import { changesTo, nearestPreset, OUTSIDE_PRESETS } from "./presets.js";
import { ownName } from "./sets.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * "Russian", or "Russian, with 2 changes".
 * @param {Rules} rules
 * @param {string} [base] the preset to count the changes from
 */
export function presetName(rules, base = nearestPreset(rules).name) {
  const preset = t(`option.preset.${base}`);
  const count = changesTo(book.presets[base], rules).length;
  return count > 0 ? t("house.changed", { preset, count }) : preset;
}

/** The player's own name for these rules, or else the nearest preset's. @param {Rules} rules */
export function rulesName(rules) {
  return ownName(rules) ?? presetName(rules);
}

/**
 * @param {string[]} names
 * @param {Rules} rules
 */
export function optionList(names, rules) {
  return h(
    "dl",
    groups()
      .flatMap((group) => group.names)
      .filter((name) => names.includes(name))
      .map((name) =>
        h(
          "div",
          { "data-option": name },
          h("dt", t(`option.label.${name}`)),
          h("dd.rule-value", optionValue(name, rules)),
          !OUTSIDE_PRESETS.includes(name) && h("dd.field-hint", optionHelp(name, rules)),
        ),
      ),
  );
}

/**
 * The rules' name, the changes made to that preset, and how the rest differs from the standard game.
 * @param {Rules} rules
 */
export async function rulesInForce(rules) {
  await loadRuleBook();
  const { name, changes } = nearestPreset(rules);
  const standard = book.presets.standard;
  const others = changesTo(standard, rules).filter((option) => !changes.includes(option));
  const changed = changes.length > 0;
  return h(
    "div.rules-in-force",
    h("p", h("strong", t("house.named", { preset: presetName(rules) }))),
    changed && [
      h("div.rule-changes", optionList(changes, rules)),
      h("div.group-title", h("strong", t("house.others"))),
    ],
    name === "standard" &&
      !changed &&
      h("p.field-hint", t("option.preset_help.standard", ruleNumbers(rules))),
    optionList([...OUTSIDE_PRESETS, ...others], rules),
  );
}
