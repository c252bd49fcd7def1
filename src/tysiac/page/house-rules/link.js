// A set of rules as a link: `?set=NAME&OPTION=VALUE&…&rules=PRESET`. People keep these links, so
// every later release must read them (docs/developing/formats.md).
import { ApiError } from "../core/api.js";
import { t } from "../core/i18n.js";
import { tidyQuery } from "../core/links.js";
import { book, loadRuleBook, optionOf } from "../core/rule-book.js";
import { meantForUs } from "./link-parts.js";
import { nearestPreset } from "./presets.js";

/** @typedef {import("../protocol.js").Rules} Rules */

export const LONGEST_NAME = 24;
const LONGEST_QUERY = 2000;
const LONGEST_QUOTED = 30;
/** Control characters, and the marks that would turn the text around a name back to front. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** @param {unknown} value */
const written = (value) => (value === true ? "yes" : value === false ? "no" : String(value));

/** @param {string} text */
const quoted = (text) => [...text.replace(UNPRINTABLE, "")].slice(0, LONGEST_QUOTED).join("");

/** An option by its label, or any other part of a link as it was written. @param {string} key */
const called = (key) => (Object.hasOwn(book.options, key) ? t(`option.label.${key}`) : quoted(key));

/** @type {(message: string, details?: Record<string, unknown>) => ApiError} */
function bad(message, details) {
  const [area, ...reason] = message.split(".");
  return new ApiError({ area, reason: reason.join("."), details });
}

/**
 * The preset comes last, so a link that was cut short anywhere is known to be.
 * @param {Rules} rules
 */
export function queryOf(rules, name = "") {
  const preset = nearestPreset(rules).name;
  const changes = Object.keys(book.options)
    .filter((option) => optionOf(rules, option) !== optionOf(book.presets[preset], option))
    .map((option) => [option, written(optionOf(rules, option))]);
  return String(new URLSearchParams([["set", name], ...changes, ["rules", preset]]));
}

/**
 * The rules that a link names, or null if it names none. A bad link throws an `ApiError`.
 * @param {URLSearchParams} query
 * @returns {Promise<{rules: Rules, name: string} | null>}
 */
export async function rulesOfQuery(query) {
  if (!query.has("set") && !query.has("rules")) return null;
  await loadRuleBook();
  const all = [...query];
  const tooLong = () => bad("sets.link.too_long", { limit: LONGEST_QUERY });
  // Trackers do not count towards the length, but telling each from an option takes time.
  if (all.length > LONGEST_QUERY) throw tooLong();
  const parts = meantForUs(all);
  if (String(new URLSearchParams(parts)).length > LONGEST_QUERY) throw tooLong();
  const preset = presetOf(query.get("rules") ?? "");
  const twice = parts.find(([key]) => query.getAll(key).length > 1);
  if (twice) throw bad("sets.link.twice", { option: called(twice[0]) });
  const name = (query.get("set") ?? "").replace(UNPRINTABLE, "").trim();
  if ([...name].length > LONGEST_NAME) throw bad("sets.link.long_name", { limit: LONGEST_NAME });
  const changes = parts
    .filter(([key]) => key !== "set" && key !== "rules")
    .map(([option, text]) => [option, valueFrom(option, text)]);
  return { name, rules: { ...preset, ...Object.fromEntries(changes) } };
}

/**
 * The rules of a link from either host, as a player pasted it.
 * @param {string} text
 */
export async function rulesOfPasted(text) {
  const query = new URLSearchParams(tidyQuery(/\?[^\s#?=]*=[^\s#]*/.exec(text)?.[0] ?? ""));
  query.delete("at");
  const set = await rulesOfQuery(query);
  if (!set) throw bad("sets.link.not_rules");
  return set;
}

/** @param {string} name */
function presetOf(name) {
  if (Object.hasOwn(book.presets, name)) return book.presets[name];
  if (Object.keys(book.presets).some((known) => known.startsWith(name)))
    throw bad("sets.link.cut_short");
  throw bad("sets.link.unknown_preset", { preset: quoted(name) });
}

/** @type {(option: string, text: string) => unknown} */
function valueFrom(option, text) {
  if (!Object.hasOwn(book.options, option))
    throw bad("sets.link.unknown_option", { option: quoted(option) });
  const { values } = book.options[option];
  const value = values.find((each) => written(each) === text);
  if (value !== undefined) return value;
  const allowed = values.map(written).join(", ");
  throw bad("sets.link.unknown_value", { option: called(option), value: quoted(text), allowed });
}
