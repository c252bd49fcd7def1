// How a set of rules stands to the presets.
import { book, consequences, optionOf } from "../core/rule-book.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/** A preset says how a family plays, not how many sit down or for how long. */
export const OUTSIDE_PRESETS = ["players", "target"];

/** @type {Record<string, string>} */
const BY_LANGUAGE = { pl: "polish", ru: "russian", uk: "ukrainian" };

/** The preset that speakers of a language are likeliest to know. */
export function presetOfLanguage(code = "") {
  return Object.hasOwn(BY_LANGUAGE, code) ? BY_LANGUAGE[code] : "standard";
}

/**
 * The preset, for as many players and to the same target as these rules.
 * @param {Rules} preset
 * @param {Rules} rules
 * @returns {Rules}
 */
export function presetFor(preset, { players, target }) {
  return { ...preset, players, target };
}

/**
 * What keeps an option from doing anything: each entry lists options of which one must change.
 * @param {string} name
 * @param {Rules} rules
 */
export function missing(name, rules) {
  const { needs, needs_any } = book.options[name];
  /** The farthest first, since the nearer ones are hidden until it is on. @param {typeof needs} all */
  const unmet = (all) =>
    Object.keys(all)
      .filter((other) => !all[other].includes(optionOf(rules, other)))
      .reverse();
  const ways = needs_any.map(unmet);
  const noWay = ways.length > 0 && ways.every((way) => way.length > 0);
  const either = noWay ? [[...new Set(ways.map(([first]) => first))]] : [];
  return [...unmet(needs).map((other) => [other]), ...either];
}

/**
 * Whether an option does anything under these rules.
 * @param {string} name
 * @param {Rules} rules
 */
export function applies(name, rules) {
  return missing(name, rules).length === 0;
}

/**
 * The options that make these rules play differently from the preset.
 * @param {Rules} preset
 * @param {Rules} rules
 */
export function changesTo(preset, rules) {
  const base = presetFor(preset, rules);
  /** @param {string} name */
  const differs = (name) =>
    name === "last_stretch"
      ? consequences(base).barrel !== consequences(rules).barrel
      : optionOf(base, name) !== optionOf(rules, name);
  return Object.keys(book.options).filter((name) => applies(name, rules) && differs(name));
}

/**
 * The preset that takes the fewest changes to become these rules, and those changes.
 * @param {Rules} rules
 */
export function nearestPreset(rules) {
  return Object.entries(book.presets)
    .map(([name, preset]) => ({ name, changes: changesTo(preset, rules) }))
    .reduce((best, next) => (next.changes.length < best.changes.length ? next : best));
}
