// The player's own rules: the sets that they have named, and changes that they have not.
import { book } from "../core/rule-book.js";
import { setSetting, setting } from "../core/settings/settings.js";
import { changesTo, nearestPreset } from "./presets.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/** @typedef {{name: string, rules: Rules}} OwnRules the name is empty if they have none */

/** One tap among the choices changes both, and another brings them back. */
const STEPS = ["bid_step", "rounding"];

/**
 * Whole rules, with the standard value for any option that is absent or damaged.
 * @param {object} options
 * @returns {Rules}
 */
export function completed(options) {
  const sound = Object.entries(options).filter(([name, value]) =>
    book.options[name]?.values?.includes(value),
  );
  return { ...book.presets.standard, ...Object.fromEntries(sound) };
}

/** @type {(one: Rules, other: Rules) => boolean} */
export const playAlike = (one, other) => changesTo(one, other).length === 0;

/** @param {Rules} rules */
const isPreset = (rules) => nearestPreset(rules).changes.length === 0;

/** @returns {OwnRules[]} */
export function namedSets() {
  return book.sets.map(({ name, options }) => ({ name, rules: completed(options) }));
}

/** The name of the set that these rules are. A preset has one only if picked by it. @param {Rules} rules */
export function ownName(rules) {
  const names = namedSets()
    .filter((set) => playAlike(set.rules, rules))
    .map(({ name }) => name);
  if (names.includes(setting("ruleSet"))) return setting("ruleSet");
  return isPreset(rules) ? undefined : names[0];
}

/** @param {Rules} rules */
const isUnnamed = (rules) => !isPreset(rules) && ownName(rules) === undefined;

/**
 * The named sets, then these rules and the ones last set aside, if they have no name.
 * @param {Rules} rules
 * @returns {(OwnRules & {chosen: boolean})[]}
 */
export function ownRules(rules) {
  const chosen = ownName(rules);
  const aside = completed(setting("rulesAside") ?? {});
  const unnamed = (playAlike(aside, rules) ? [rules] : [rules, aside]).filter(isUnnamed);
  return [
    ...namedSets().map((set) => ({ ...set, chosen: set.name === chosen })),
    ...unnamed.map((each) => ({ name: "", rules: each, chosen: each === rules })),
  ];
}

/**
 * Call when the player picks whole rules, so that one tap never loses the changes made before it.
 * @param {Rules} leaving
 * @param {string} [name] of the set that they picked
 */
export function notePick(leaving, name = "") {
  const worthKeeping = nearestPreset(leaving).changes.some((option) => !STEPS.includes(option));
  if (worthKeeping && isUnnamed(leaving)) setSetting("rulesAside", leaving);
  if (name !== setting("ruleSet")) setSetting("ruleSet", name);
}
