// The rules as the app describes them: options, presets and numbers. The page works none out.
import { call } from "./api.js";
import { figure, t } from "./i18n.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/** @typedef {import("../protocol.js").Home} Home */

/** There once a screen has awaited `loadRuleBook`. @type {Home} */
export let book;

/** @param {Home} [fetched] saves the request when the caller has the first screen's answer */
export async function loadRuleBook(fetched) {
  book = fetched ?? book ?? (await call("GetHome", {}));
}

/** @type {(rules: Rules, name: string) => Rules[keyof Rules]} */
export const optionOf = (rules, name) => rules[/** @type {keyof Rules} */ (name)];

/**
 * What follows from these rules, such as where the barrel starts.
 * @param {Rules} rules
 * @returns {Required<import("../protocol.js").Consequences>}
 */
export function consequences(rules) {
  const fitting = book.cases.filter(({ when }) =>
    Object.entries(when).every(([name, value]) => optionOf(rules, name) === value),
  );
  return Object.assign({}, ...fitting.map((each) => each.gives));
}

/**
 * The numbers that texts quote. A message names them as placeholders, and never writes them out.
 * @param {Rules} rules
 */
export function ruleNumbers(rules) {
  const { barrel, fall, share, resets, enough } = consequences(rules);
  return {
    target: rules.target,
    step: rules.bid_step,
    rounding: rules.rounding,
    share,
    barrel,
    fall,
    enough,
    fine: rules.fine,
    silence: book.numbers.silence,
    dark_from: rules.dark_from,
    weak: rules.weak_hand,
    poor: rules.poor_musik,
    reset: resets.map(figure).join(` ${t("cards.or")} `),
  };
}
