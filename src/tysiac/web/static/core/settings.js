// What this browser remembers about its player's tastes.
import { Channel } from "./channel.js";

const STORE = "tysiac.settings";

const DEFAULTS = {
  /** @type {string | null} null follows the browser */
  language: null,
  /** @type {"slow" | "normal" | "fast" | "instant"} */
  speed: "normal",
  sound: true,
  fourColour: false,
  autoPlay: false,
  runningPoints: true,
  tutor: false,
  level: "club",
  /** @type {import("./types.js").Rules | null} */
  rules: null,
  name: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Channel<keyof Settings>} */
const changes = new Channel();
let stored = read();

/** @returns {Partial<Settings>} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORE) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @returns {Settings[Name]}
 */
export function setting(name) {
  return stored[name] ?? DEFAULTS[name];
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function setSetting(name, value) {
  stored[name] = value;
  try {
    localStorage.setItem(STORE, JSON.stringify(stored));
  } catch {
    // Private browsing may refuse; the choice then lasts for this visit.
  }
  changes.tell(name);
}

/**
 * @param {(name: keyof Settings) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onSetting(listener, signal) {
  changes.listen(listener, signal);
}

addEventListener("storage", (event) => {
  if (event.key !== STORE) return;
  const before = stored;
  stored = read();
  for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS))) {
    if (JSON.stringify(before[name]) !== JSON.stringify(stored[name])) changes.tell(name);
  }
});
