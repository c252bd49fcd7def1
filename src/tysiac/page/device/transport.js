// The `Transport` to the app in this device's worker. Importing it starts the worker.
import { ApiError } from "../core/api.js";
import { Channel } from "../core/channel.js";
import { Engine } from "./engine.js";
import { FirstScreen } from "./first-screen.js";
import { KeptTables } from "./kept-tables.js";
import { showStatus } from "./status.js";
import { watchStorage } from "./storage.js";

/** @typedef {import("../protocol.js").TableMessage} TableMessage */
/** @typedef {{answer?: unknown, refusal?: Partial<import("../protocol.js").Why>}} Outcome */

/** The page makes these by itself, so the player is not shown waiting for them. */
const UNASKED = /Settings$|^Get(Achievements|Ungraded)$|^CopyNow$/;
/** The rating is asked for when grading has changed it. */
const CHANGES_NOTHING = /^(Get(?!Rating)|Check|Preview|Explain|Export|Retry)/;

export const engine = new Engine();
/** @type {Map<number, {name: string, send: () => void, end: (outcome: Outcome) => void, awaited: boolean, resent?: true}>} */
const calls = new Map();
/** @type {Map<number, {table: string, onMessage: (message: TableMessage) => void, onDrop: () => void}>} */
const sockets = new Map();
let lastId = 0;
/** The player's games may have changed: by a request, or at a deal's end. @type {Channel<void>} */
export const changes = new Channel();

/** Whether the player awaits an answer. */
export const isBusy = () => [...calls.values()].some(({ awaited }) => awaited);

const isDealing = () => [...calls.values()].some(({ name }) => name === "NewTable");
export const firstScreen = new FirstScreen(engine, (name) => ask(name, {}), isDealing);
changes.listen(() => firstScreen.changed());
export const keptTables = new KeptTables(engine);

const failure = () => ({ area: "device", reason: `cannot_start.${engine.failure}` });

/** @param {number} id */
function drop(id) {
  const socket = sockets.get(id);
  if (hangUp(id)) socket?.onDrop();
}

/** @param {number} id */
function hangUp(id) {
  if (sockets.has(id)) engine.send({ type: "send", id, text: null });
  return sockets.delete(id);
}

/** A request that changes something has a key or a revision, so sending it again does no harm. */
function afterDeath() {
  for (const id of [...sockets.keys()]) drop(id);
  for (const waiting of calls.values()) {
    if (waiting.resent) waiting.end({ refusal: {} });
    else waiting.send();
    waiting.resent = true;
  }
}

/** @param {{id: number, message: TableMessage | null}} report */
function pass({ id, message }) {
  if (!message) return drop(id);
  const socket = sockets.get(id);
  if (socket) keptTables.noteMessage(socket.table, message);
  socket?.onMessage(message);
  if ("sheet" in message) changes.tell();
}

engine.reports.listen((report) => {
  if (report.type === "answer") calls.get(report.id)?.end(report);
  if (report.type === "message") pass(report);
  if (report.type === "died") afterDeath();
  if (report.type === "failed") for (const { end } of calls.values()) end({ refusal: failure() });
});
const showWait = showStatus(engine);
watchStorage(engine, changes);
engine.start();

/** @type {import("../core/api.js").Call} */
export async function call(name, request, signal) {
  let answer = keptTables.answer(name, request);
  if (answer === undefined) answer = await firstScreen.answer(name);
  if (answer === undefined) answer = await ask(name, request, signal);
  if (!CHANGES_NOTHING.test(name)) changes.tell();
  signal?.throwIfAborted();
  return /** @type {any} */ (answer);
}

/**
 * Asks the engine itself, and tells nobody of a change.
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
export async function ask(name, request, signal) {
  const { file, ...fields } = /** @type {{file?: Blob}} */ (request);
  const bytes = file && (await new Response(file).arrayBuffer());
  signal?.throwIfAborted();
  if (engine.failure) throw new ApiError(failure());
  const awaited = !UNASKED.test(name);
  if (awaited) showWait();
  const id = ++lastId;
  const send = () => engine.send({ type: "call", id, name, body: JSON.stringify(fields) }, bytes);
  /** @type {Outcome} */
  const { answer, refusal } = await new Promise((end) => {
    calls.set(id, { name, send, end, awaited });
    send();
  });
  calls.delete(id);
  if (name === "DeleteGame" && "game" in request) keptTables.forget(String(request.game));
  if (name === "LoadGames") keptTables.forget();
  signal?.throwIfAborted();
  if (refusal) throw new ApiError(refusal);
  keptTables.noteAnswer(name, request, answer);
  return answer;
}

/** @type {import("../core/api.js").Transport["connect"]} */
export function connect(table, onMessage, onDrop) {
  const id = ++lastId;
  sockets.set(id, { table, onMessage, onDrop });
  engine.send({ type: "open", id, table });
  /** @param {import("../core/api.js").Heard} message */
  const say = (message) => queueMicrotask(() => sockets.get(id)?.onMessage(message));
  // An engine that is still loading must not be taken for a broken connection.
  const reassure = () => engine.ready || say({ type: "pong" });
  const copy = keptTables.open(table);
  if (copy) say({ ...copy, kept: true });
  else showWait();
  reassure();
  return {
    // Until the engine has started, a command waits in its queue, behind the table's opening.
    send(envelope) {
      if (engine.ready || envelope.command.type !== "ping")
        engine.send({ type: "send", id, text: JSON.stringify(envelope) });
      reassure();
      return true;
    },
    close: () => void hangUp(id),
  };
}
