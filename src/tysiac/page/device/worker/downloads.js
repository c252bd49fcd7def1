// Fetches the engine's files, and says how much of them has arrived.

export const ENGINE = new URL("../../../engine/", import.meta.url);

/** Why it could not start, as the last part of a message's key. */
export class StartError extends Error {}

/** `loadPython` replaces the global one. */
export const plainFetch = fetch.bind(globalThis);
const lost = () => Promise.reject(new StartError("download"));

/**
 * What the build says of the engine. Each stage has the size of each of its files.
 * @typedef {Record<"python" | "deal" | "rest", Record<string, number>> & {digest: string, lock: object}} Contents
 */

/** @param {string} name */
async function download(name) {
  const response = await plainFetch(new URL(name, ENGINE)).catch(() => null);
  if (!response?.ok) throw new StartError("download");
  return response;
}

/** @returns {Promise<Contents>} */
export const fetchContents = async () => (await download("contents.json")).json().catch(lost);

/** @param {string} name */
export const script = (name) => import(new URL(name, ENGINE).href).catch(lost);

export class Downloads {
  #onBytes;

  /** @param {(count: number) => void} [onBytes] */
  constructor(onBytes) {
    this.#onBytes = onBytes;
  }

  /** @param {string} name */
  async bytes(name) {
    return new Uint8Array(await (await this.#counted(name)).arrayBuffer().catch(lost));
  }

  /** @param {string[]} names */
  files(names) {
    return Promise.all(names.map(async (name) => ({ name, bytes: await this.bytes(name) })));
  }

  /** A stream is never held whole, but it needs a type that not every host gives. @param {string} name */
  async compiled(name) {
    const response = await this.#counted(name);
    if (response.headers.get("Content-Type") !== "application/wasm")
      return WebAssembly.compile(await response.arrayBuffer().catch(lost));
    return WebAssembly.compileStreaming(response).catch((error) =>
      error instanceof TypeError || error instanceof DOMException ? lost() : Promise.reject(error),
    );
  }

  /** @param {string} name */
  async #counted(name) {
    const response = await download(name);
    if (this.#onBytes) this.#count(response.clone()).catch(() => {});
    return response;
  }

  /** @param {Response} response */
  async #count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read())
      this.#onBytes?.(part.value.length);
  }
}
