// The page's only way to the app, which runs on a server or in this device's worker.
import { Channel } from "./channel.js";
import { HAS_SERVER, ON_DEVICE } from "./host.js";
import { lazy } from "./lazy.js";

/** @typedef {import("../protocol.js").Calls} Calls */
/** @typedef {import("../protocol.js").TableMessage} TableMessage */
/** @typedef {TableMessage & {kept?: true}} Heard a `kept` view is a device's copy, until its engine has started */
/** @typedef {<Name extends keyof Calls>(name: Name, request: Calls[Name][0], signal?: AbortSignal) => Promise<Calls[Name][1]>} Call */
/**
 * @typedef {object} Socket
 * @property {(envelope: import("../protocol.js").Envelope) => boolean} send whether it could go
 * @property {() => void} close `onDrop` is not called after it
 */
/**
 * @typedef {object} Transport
 * @property {Call} call makes a request
 * @property {(table: string, onMessage: (message: Heard) => void, onDrop: () => void) => Socket} connect
 *   watches a table, until either side closes
 */

/** A refusal: the app sends a code and its details, and the page finds the words. */
export class ApiError extends Error {
  /** @param {Partial<import("../protocol.js").Why>} why */
  constructor({ area = "app", reason = "failed", details = {} }) {
    super(`${area}.${reason}`);
    this.area = area;
    this.reason = reason;
    this.details = details;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes each written `area.reason`
 */
export function refusedWith(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.message);
}

/** @type {Transport} */
export const serverTransport = {
  call(name, request, signal) {
    const [body, type] =
      "file" in request
        ? [request.file, "application/octet-stream"]
        : [JSON.stringify(request), "application/json"];
    const headers = { "Content-Type": type };
    return fetchJson(`/api/${name}`, { method: "POST", headers, body, signal });
  },

  connect(table, onMessage, onDrop) {
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`,
    );
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = onDrop;
    return {
      send(envelope) {
        if (socket.readyState !== WebSocket.OPEN) return false;
        socket.send(JSON.stringify(envelope));
        return true;
      },
      close() {
        socket.onmessage = null;
        socket.onclose = null;
        socket.close();
      },
    };
  },
};

/** The site's index.html has asked for the device's modules already, so they cost no round trip. */
async function pickTransport() {
  if (!ON_DEVICE) return serverTransport;
  if (HAS_SERVER) return lazy(import("../device/server/transport.js"));
  return lazy(import("../device/transport.js"));
}

/** @type {Promise<Transport>} */
export const hostTransport = pickTransport();

/**
 * The player's games have changed by no request of this page's, so a list of them may be out of
 * date. Only a device with a server beside it says so.
 * @type {Channel<void>}
 */
export const updates = new Channel();

/** Asks the page's host. An add-on at a table uses `table.call`. @type {Call} */
export const call = async (name, request, signal) =>
  (await hostTransport).call(name, request, signal);

/**
 * Also fetches the page's own data files.
 * @param {string} path
 * @param {RequestInit} [request]
 */
export async function fetchJson(path, request = {}) {
  const response = await fetch(path, request).catch((error) => {
    throw request.signal?.aborted ? error : new ApiError({ reason: "offline" });
  });
  if (!response.ok) throw new ApiError(await response.json().catch(() => ({})));
  return response.json();
}

/** A key that makes a repeated request count once. `randomUUID` needs HTTPS, which homes lack. */
export function requestKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
