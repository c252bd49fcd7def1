// The page's only way to the app: `call` for a request, and `connect` for a table.

/** @typedef {import("../protocol.js").Calls} Calls */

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

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Calls[Name][1]>}
 */
export function call(name, request, signal) {
  const [body, type] =
    "file" in request
      ? [request.file, "application/octet-stream"]
      : [JSON.stringify(request), "application/json"];
  const headers = { "Content-Type": type };
  return fetchJson(`/api/${name}`, { method: "POST", headers, body, signal });
}

/**
 * Watches a table, until either side closes. `send` tells whether the command could go.
 * @param {string} table
 * @param {(message: import("../protocol.js").TableMessage) => void} onMessage
 * @param {() => void} onDrop not called after `close`
 */
export function connect(table, onMessage, onDrop) {
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`,
  );
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onDrop;
  return {
    /** @param {import("../protocol.js").Envelope} envelope */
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
}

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
