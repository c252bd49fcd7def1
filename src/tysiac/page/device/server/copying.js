// Keeps the device and the server's copy alike, in the background. The worker does the copying.
import { updates } from "../../core/api.js";
import { Channel } from "../../core/channel.js";
import { visits } from "../../core/router.js";
import { fetchSettings } from "../../core/settings/sync.js";
import { ask, changes, engine, firstScreen, keptTables } from "../transport.js";
import { device, seated } from "./hosts.js";
import { noteSent, skipNotice } from "./notice.js";
import { beforeCopy, lookAtServer } from "./tables.js";

/** @typedef {import("../../protocol.js").Copied} Copied */

const AFTER_CHANGE_MS = 3000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;

/** Each answer to `CopyNow`. @type {Channel<Copied>} */
export const spells = new Channel();
/** Each copy's end, whether or not it worked. @type {Channel<void>} */
export const endings = new Channel();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let queued = false;
let timer = 0;
let failures = 0;
let unsent = false;
/** Nothing that arrives can be a game that began on this page, on a device that was empty. */
let first = false;

/**
 * One piece of work at a time, and in one tab at a time unless plain HTTP leaves us no locks.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
function inTurn(work) {
  const done = queue.then(() => navigator.locks?.request("tysiac.copy", work) ?? work());
  queue = done.catch(() => undefined);
  return done;
}

/** @param {Copied} spell */
async function show(spell) {
  if (!spell.state.on) skipNotice();
  if (spell.sent > 0) noteSent();
  if (spell.settings) await fetchSettings();
  if (spell.arrived > 0) {
    firstScreen.changed();
    keptTables.forget();
    updates.tell();
  }
  spells.tell(spell);
}

async function copyAll() {
  unsent = false;
  // First, so that an unfinished table is known to be the server's before its copy arrives.
  await lookAtServer();
  const broughtAll = beforeCopy();
  let onlySent = false;
  for (let more = true; more; ) {
    const playing = seated?.host === device && !first;
    const spell = /** @type {Copied} */ (await ask("CopyNow", { playing }));
    onlySent ||= playing;
    more = spell.more;
    await show(spell);
  }
  first = false;
  if (!onlySent) broughtAll();
}

/** A failure is tried again, after twice as long each time. */
async function attempt() {
  clearTimeout(timer);
  timer = 0;
  try {
    await copyAll();
    failures = 0;
  } catch (error) {
    unsent = true;
    clearTimeout(timer);
    timer = setTimeout(copyNow, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    throw error;
  } finally {
    endings.tell();
  }
}

/** While nothing is being saved, the device cannot tell what it has. */
export function copyNow() {
  clearTimeout(timer);
  timer = 0;
  if (!engine.ready || queued) return;
  if (!engine.saving || !navigator.onLine) return endings.tell();
  queued = true;
  inTurn(() => {
    queued = false;
    return attempt();
  }).catch(() => undefined);
}

/**
 * Joins this device to the player whose link it is.
 * @param {string} token
 * @returns {Promise<boolean>} whether all of their games have arrived. If not, the rest follow.
 */
export async function joinHistory(token) {
  await device.call("GetReady", {}); // This shows the engine's download.
  return inTurn(async () => {
    await device.call("JoinHistory", { token });
    return attempt().then(
      () => true,
      () => false,
    );
  });
}

/** @param {string} screen the path of the one on show */
export function keepCopying(screen) {
  let atTable = screen.startsWith("/table/");
  engine.isNewcomer.then((is) => {
    first = is;
  });
  engine.reports.listen(({ type }) => type === "ready" && copyNow());
  changes.listen(() => {
    unsent = true;
    timer ||= setTimeout(copyNow, AFTER_CHANGE_MS);
  });
  addEventListener("online", copyNow);
  document.addEventListener("visibilitychange", () => (unsent || !document.hidden) && copyNow());
  // A table on the server may have ended, and one on the device has held back what was to arrive.
  visits.listen((path) => {
    if (atTable) copyNow();
    atTable = path.startsWith("/table/");
  });
  copyNow();
}
