// The player's settings, in this browser's copy. sync.js keeps them on the server too.
import { Channel } from "../channel.js";

const STORE = "tysiac.settings";

const DEFAULTS = {
  /** @type {string | null} null follows the browser */
  language: null,
  /** @type {"slow" | "normal" | "fast" | "instant"} */
  speed: "normal",
  sound: true,
  fourColour: false,
  plainPack: false,
  suitOrder: "alternating",
  lowFirst: false,
  autoPlay: false,
  runningPoints: true,
  tutor: false,
  talk: true,
  /** Until opponents are picked, they are those nearest to this level. */
  level: "club",
  /** Ids, clockwise from the player's left, with spaces between. */
  opponents: "",
  /** @type {import("../../protocol.js").Rules | null} */
  rules: null,
  /** The set that was last picked by name, since two may hold the same rules. */
  ruleSet: "",
  /** @type {import("../../protocol.js").Rules | null} changed rules that were left unnamed */
  rulesAside: null,
  name: "",
  /** @type {{hints?: boolean, take_backs?: boolean, names?: string, computers?: string}} the last table of friends', or on one phone */
  friends: {},
  /** The table of a lesson whose notes were turned off. */
  unguided: "",
};

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {keyof Settings} Name */
/**
 * `unsent` has yet to reach the server. `newcomer` never does: it is the browser's language at the
 * first visit, which a player who had been here before lacks.
 * @typedef {Partial<Settings> & {unsent?: Name[], newcomer?: string}} Copy
 */

const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));

/** @type {Channel<Name>} */
const changes = new Channel();
/** Only the changes made in this tab. @type {Channel<Name>} */
const choices = new Channel();
let stored = read();

/** @returns {Copy} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORE) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Copy} copy */
function write(copy) {
  try {
    localStorage.setItem(STORE, JSON.stringify(copy));
  } catch {
    // Private browsing may refuse; the server's copy then serves alone.
  }
  adopt(copy);
}

/** @param {Copy} copy */
function adopt(copy) {
  const before = stored;
  stored = copy;
  for (const name of NAMES) if (!same(before[name], copy[name])) changes.tell(name);
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Name} name */
const isUnsent = (name) => Boolean(stored.unsent?.includes(name));

/**
 * @template {Name} Chosen
 * @param {Chosen} name
 * @returns {Settings[Chosen]}
 */
export function setting(name) {
  return /** @type {Partial<Settings>} */ (stored)[name] ?? DEFAULTS[name];
}

/** Whether this browser has been here before, and has kept its copy. */
export function hasSettings() {
  return Object.keys(stored).length > 0;
}

/** Whether the player has ever made this choice. @param {Name} name */
export function isChosen(name) {
  return stored[name] !== undefined;
}

/**
 * @template {Name} Chosen
 * @param {Chosen} name
 * @param {Settings[Chosen]} value
 */
export function setSetting(name, value) {
  write({ ...stored, [name]: value, unsent: NAMES.filter((n) => n === name || isUnsent(n)) });
  choices.tell(name);
}

/**
 * @param {(name: Name) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onSetting(listener, signal) {
  changes.listen(listener, signal);
}

export function newcomerLanguage() {
  return stored.newcomer;
}

/** @param {string | undefined} newcomer */
export function setNewcomerLanguage(newcomer) {
  write({ ...stored, newcomer });
}

/** @param {() => unknown} listener called when the player changes a setting in this tab */
export function onChoice(listener) {
  choices.listen(listener);
}

/**
 * Sends the changes that the server lacks, and tells whether there were any.
 * @param {(changed: Partial<Settings>) => Promise<unknown>} send
 */
export async function sendUnsent(send) {
  const sent = Object.fromEntries(NAMES.filter(isUnsent).map((name) => [name, stored[name]]));
  if (Object.keys(sent).length === 0) return false;
  await send(sent);
  const unsent = NAMES.filter((name) =>
    name in sent ? !same(sent[name], stored[name]) : isUnsent(name),
  );
  write({ ...stored, unsent });
  return true;
}

/**
 * Takes the server's settings, except where this browser's are newer. Tells whether this is a first
 * visit: neither the server nor this browser knows the player.
 * @param {() => Promise<Partial<Settings> | null>} ask gives null if there is no player yet
 */
export async function takeKept(ask) {
  const before = stored;
  const kept = await ask();
  if (kept === null) return Object.keys(before).length === 0;
  /** @param {Name} name */
  const newer = (name) =>
    isUnsent(name) || before.unsent?.includes(name) || !same(before[name], stored[name]);
  const taken = NAMES.filter((name) => name in kept && !newer(name));
  // What was chosen before the server kept settings is sent now.
  const unsent = NAMES.filter((name) => isUnsent(name) || (name in stored && !(name in kept)));
  write({ ...stored, ...Object.fromEntries(taken.map((name) => [name, kept[name]])), unsent });
  return false;
}

addEventListener("storage", (event) => {
  if (event.key === STORE) adopt(read());
});

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** A time at the chosen speed. Nobody watches a hidden tab, so there it is none.
 * @param {number} ms */
export function paced(ms) {
  return document.hidden ? 0 : ms * (TEMPO[setting("speed")] ?? 1);
}
