// Fetches the engine's files, for the page and for its workers.

export const ENGINE = new URL("../../engine/", import.meta.url);
export const WASM = "pyodide.asm.wasm";

/** Why it could not start, as the last part of a message's key. */
export class StartError extends Error {}

/** `loadPython` replaces the global one. */
export const plainFetch = fetch.bind(globalThis);
export const lost = () => Promise.reject(new StartError("download"));

/** @typedef {(count: number) => void} OnBytes told as each part arrives */

/**
 * @param {string} name
 * @param {OnBytes} [onBytes]
 */
export async function download(name, onBytes) {
  const response = await plainFetch(new URL(name, ENGINE)).catch(() => null);
  if (!response?.ok) throw new StartError("download");
  if (onBytes) count(response.clone(), onBytes).catch(() => {});
  return response;
}

/** @type {(response: Response, onBytes: OnBytes) => Promise<void>} */
async function count(response, onBytes) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read())
    onBytes(part.value.length);
}
