// An option's value, and what that value means, in the player's language.
import { hasMessage, t } from "./i18n.js";
import { consequences, optionOf, ruleNumbers } from "./rule-book.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * Where other options would make the usual sentence untrue: the one to say instead.
 * @type {Record<string, (rules: Rules) => string | false>}
 */
const VARIANTS = {
  barrel_attempts: (rules) => rules.barrel_counts === "contracts" && "contracts",
  fine: (rules) =>
    rules.last_stretch > 0 && (rules.barrel_attempts > 0 || rules.barrel_knock_off) && "falls",
  musik_two_nines: (rules) => rules.musik_redeal_at_100 && "at_100",
  poor_musik: (rules) => rules.musik_redeal_at_100 && "at_100",
  reset_555: (rules) => consequences(rules).resets.length === 0 && "never",
  silence: (rules) => !rules.forced_opening && "unforced",
};

/**
 * @param {string} name
 * @param {Rules} rules
 */
export function optionValue(name, rules) {
  const value = optionOf(rules, name);
  if (typeof value === "boolean") return value ? t("option.value.yes") : t("option.value.no");
  return t(`option.value.${name}.${value}`, ruleNumbers(rules));
}

/**
 * What the option does at the value that it has in these rules, in one sentence.
 * @param {string} name
 * @param {Rules} rules
 */
export function optionHelp(name, rules) {
  const value = optionOf(rules, name);
  const general = `option.help.${name}`;
  const kinds = value ? [VARIANTS[name]?.(rules), value, "yes"] : [value, "no"];
  const key = kinds.map((kind) => `${general}.${kind}`).find(hasMessage) ?? general;
  const who = rules.bidder_bolts ? "anyone" : "defender";
  const bolted = t(`option.bolted.${who}.${rules.bolt_for}`);
  return t(key, { ...ruleNumbers(rules), bolted, count: value });
}
