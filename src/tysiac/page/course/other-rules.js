// Says so when a lesson cannot be played just as the learner plays.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { changesTo } from "../house-rules/presets.js";
import { presetName } from "../house-rules/summary.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/** @type {(rules: Rules, own: Rules) => HTMLElement | false} */
export function otherRulesNote(rules, own) {
  const differ = rules.target !== own.target || changesTo(rules, own).length > 0;
  const sentences = [
    rules.players !== own.players && t("course.for_three"),
    differ && t("course.other_rules", { preset: presetName(rules) }),
  ].filter(Boolean);
  return sentences.length > 0 && h("p.field-hint", { "data-other-rules": "" }, sentences.join(" "));
}
