// The message catalogue in the player's language.
import { fetchJson } from "./api.js";
import { Channel } from "./channel.js";

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { pl: "Polski", en: "English", ru: "Русский", uk: "Українська" };

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
let current = "en";
let wanted = "en";
let plurals = new Intl.PluralRules(current);
/** @type {Channel<string>} */
const changes = new Channel();

/** The latest first. @type {((key: string) => string | false)[]} */
const variants = [];

/** From now on, a message gives way to its variant, if it has one. @param {typeof variants[0]} keyOf */
export function reword(keyOf) {
  variants.unshift(keyOf);
}

export function language() {
  return current;
}

/** @param {readonly string[]} tags the browser's languages, best first */
export function preferredLanguage(tags) {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguage) ?? "en";
}

/** @param {string} code */
function isLanguage(code) {
  return Object.hasOwn(LANGUAGES, code);
}

/**
 * All the messages of a language, fetched unless it is the one in use.
 * @param {string} code
 * @returns {Promise<typeof messages>}
 */
export async function catalogueOf(code) {
  if (code === current && Object.keys(messages).length > 0) return messages;
  return fetchJson(new URL(`../../messages/${code}.json`, import.meta.url).href);
}

/** @param {string} code */
export async function loadLanguage(code) {
  const chosen = isLanguage(code) ? code : "en";
  wanted = chosen;
  const loaded = await catalogueOf(chosen);
  // A slow answer must not undo a later choice.
  if (wanted !== chosen) return;
  messages = loaded;
  current = chosen;
  plurals = new Intl.PluralRules(chosen);
  document.documentElement.lang = chosen;
  changes.tell(chosen);
}

/**
 * @param {(code: string) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onLanguage(listener, signal) {
  changes.listen(listener, signal);
}

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(messages, key);
}

/**
 * The message with its `{placeholders}` filled; `count` chooses among plural forms.
 * A function is called with the form that its placeholder asks for, as in `{card:genitive}`.
 * @param {string} key
 * @param {Record<string, unknown>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const variant = variants.map((keyOf) => keyOf(key)).find((other) => other && other in messages);
  const message = messages[variant || key];
  if (message === undefined) {
    reportError(new Error(`No message for ${key}`));
    return key;
  }
  const text = typeof message === "string" ? message : plural(message, Number(params.count));
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (whole, name, form) => {
    const given = params[name];
    const value = typeof given === "function" ? given(form) : given;
    if (value === undefined) reportError(new Error(`No ${whole} for ${key}`));
    return typeof value === "number" ? figure(value) : String(value ?? whole);
  });
}

/**
 * @param {Record<string, string>} forms
 * @param {number} count
 */
function plural(forms, count) {
  return forms[plurals.select(count)] ?? forms.other ?? forms.many ?? "";
}

/** A number with a true minus sign. @param {number} number */
export function figure(number) {
  return String(number).replace("-", "−");
}

/** A change of score: +110, −120 or 0. @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : figure(number);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toLocaleUpperCase(current) + text.slice(1);
}
