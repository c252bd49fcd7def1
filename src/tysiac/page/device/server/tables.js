// The tables that are played on the server: friends', and any begun before it served the site.
// They are remembered in this browser, so that a list of games never waits for the network.
import { updates } from "../../core/api.js";
import { askServer, isReachable } from "./requests.js";

/** @typedef {import("../../protocol.js").UnfinishedGame} UnfinishedGame */
/**
 * @typedef {object} Known
 * @property {UnfinishedGame[]} unfinished as the server last listed them
 * @property {string[]} unlisted the ids of tables that are newer than that list, or that have left
 *   it since the last copy. Of those the device has nothing, or something that is out of date.
 */

const STORE = "tysiac.server_tables";
const WITHIN_MS = 15_000;

/** @type {Known} */
let known = read();
/** Only the answer to the latest look counts. */
let looks = 0;

function read() {
  const none = { unfinished: [], unlisted: [] };
  try {
    return { ...none, ...JSON.parse(localStorage.getItem(STORE) ?? "{}") };
  } catch {
    return none;
  }
}

/** @param {Known} now */
function adopt(now) {
  const changed = JSON.stringify(now.unfinished) !== JSON.stringify(known.unfinished);
  known = now;
  if (changed) updates.tell();
}

/** @param {Partial<Known>} changes */
function write(changes) {
  const now = { ...known, ...changes };
  try {
    localStorage.setItem(STORE, JSON.stringify(now));
  } catch {
    // They are then known until this page closes.
  }
  adopt(now);
}

addEventListener("storage", ({ key }) => key === STORE && adopt(read()));

const ids = () => [...known.unfinished.map(({ id }) => id), ...known.unlisted];

/** @param {string} id */
export const isOnServer = (id) => ids().includes(id);

/** @param {string | null | undefined} id */
export function remember(id) {
  if (id && !isOnServer(id)) write({ unlisted: [...known.unlisted, id] });
}

/** @param {string} id */
export function forget(id) {
  looks += 1;
  write({
    unfinished: known.unfinished.filter((game) => game.id !== id),
    unlisted: known.unlisted.filter((other) => other !== id),
  });
}

/** Asks the server for its list. Its answer is the whole first screen. */
export async function lookAtServer(withinMs = WITHIN_MS) {
  const look = ++looks;
  const home = await askServer("GetHome", {}, undefined, withinMs);
  const { unfinished } = home;
  const unlisted = ids().filter((id) => !unfinished.some((game) => game.id === id));
  if (look === looks) write({ unfinished, unlisted });
  return home;
}

/** Call it as a copy begins, and its result when that has brought everything. */
export function beforeCopy() {
  const { unlisted } = known;
  return () => write({ unlisted: known.unlisted.filter((id) => !unlisted.includes(id)) });
}

/**
 * The server's entry stands for a game that both have.
 * @template {import("../../protocol.js").ListedGame} Game
 * @param {Game[]} own
 * @param {UnfinishedGame[]} theirs
 */
function together(own, theirs) {
  const offline = !isReachable();
  // An unfinished copy of a table that has ended on the server must not be played on.
  const stands = (/** @type {Game} */ { id, winner, imported }) =>
    !isOnServer(id) || (known.unlisted.includes(id) && (imported || winner !== null));
  const all = [...own.filter(stands), ...theirs.map((game) => ({ ...game, offline }))];
  return all.sort((one, other) => other.when - one.when);
}

/** *Continue* offers the first, so those that cannot be played now come last.
 * @param {import("../../protocol.js").Home} home the device's */
export function homeWithServers(home) {
  const games = together(home.unfinished, known.unfinished);
  const rank = (/** @type {object} */ game) => Number("offline" in game && game.offline);
  return { ...home, unfinished: games.sort((one, other) => rank(one) - rank(other)) };
}

/**
 * A later page repeats the server's games that an earlier one had.
 * @param {import("../../protocol.js").HistoryPage} page the device's
 */
export function pageWithServers({ games, more }) {
  const oldest = more ? (games.at(-1)?.when ?? 0) : 0;
  const theirs = known.unfinished.filter(({ started, when }) => started && when >= oldest);
  return { games: together(games, theirs), more, counted: games.length };
}
