// Fetches Python, our modules and the kernels, and starts them.
import { ON_WEBKIT, refuseWasmGc } from "./webkit.js";

const ENGINE = new URL("../../../engine/", import.meta.url);
/** It is the smallest module that has a SIMD instruction. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Why it could not start, as the last part of a message's key. */
export class StartError extends Error {}

/** `loadPython` replaces the global one. */
export const plainFetch = fetch.bind(globalThis);
const lost = () => Promise.reject(new StartError("download"));

/** @param {string | URL} url */
async function download(url) {
  const response = await plainFetch(url).catch(() => null);
  if (!response?.ok) throw new StartError("download");
  return response;
}

/** A stream is never held whole, but it needs a type that not every host gives. @param {Response} response */
async function compile(response) {
  if (response.headers.get("Content-Type") !== "application/wasm")
    return WebAssembly.compile(await response.arrayBuffer().catch(lost));
  return WebAssembly.compileStreaming(response).catch((error) =>
    error instanceof TypeError || error instanceof DOMException ? lost() : Promise.reject(error),
  );
}

/** @type {(module: WebAssembly.Module, imports?: WebAssembly.Imports) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} */
const instantiate = async (module, imports) => ({
  module,
  instance: await WebAssembly.instantiate(module, imports),
});

/**
 * @param {(share: number) => void} [onProgress] told how much has arrived, from 0 to 1
 * @returns {Promise<any>} Pyodide
 */
export async function loadPython(onProgress) {
  if (typeof WebAssembly === "undefined") throw new StartError("webassembly");
  if (!WebAssembly.validate(new Uint8Array(SIMD))) throw new StartError("simd");
  if (ON_WEBKIT) refuseWasmGc();
  /** @type {{bytes: number, kernels: string[], lock: object}} */
  const contents = await (await download(new URL("contents.json", ENGINE))).json().catch(lost);
  let arrived = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      arrived += part.value.length;
      onProgress?.(arrived / contents.bytes);
    }
  }

  /** @param {string | URL} url */
  async function counted(url) {
    const response = await download(url);
    if (onProgress) count(response.clone()).catch(() => {});
    return response;
  }

  /** @param {string} name */
  const bytesOf = async (name) => (await counted(new URL(name, ENGINE))).arrayBuffer().catch(lost);

  // Pyodide fetches and compiles by itself, shows no progress, and waits for ever after a failure.
  const failure = new Promise((_, reject) => {
    /** @type {<T>(work: Promise<T>) => Promise<T>} */
    const watched = (work) => work.catch((error) => new Promise(() => reject(error)));
    globalThis.fetch = async (url) =>
      String(url).endsWith(".wasm")
        ? watched(counted(String(url)))
        : new Response(await watched(bytesOf(String(url))));
    WebAssembly.instantiateStreaming = async (response, imports) =>
      watched(compile(await response).then((module) => instantiate(module, imports)));
  });
  /** @param {string} name */
  const script = (name) => import(new URL(name, ENGINE).href).catch(lost);
  const runtime = script("runtime.js");
  const started = script("pyodide.js").then(({ loadPyodide }) =>
    loadPyodide({
      indexURL: ENGINE.href,
      stdLibURL: new URL("python.zip", ENGINE).href,
      lockFileContents: contents.lock,
      createPyodideModule: async (/** @type {object} */ how) => (await runtime).default(how),
      stderr: console.error,
    }),
  );
  const kernels = Promise.all(contents.kernels.map(bytesOf));
  try {
    const [python, files] = await Promise.race([Promise.all([started, kernels, runtime]), failure]);
    python.FS.mkdir("/kernels");
    contents.kernels.forEach((name, index) => {
      python.FS.writeFile(`/kernels/${name}`, new Uint8Array(files[index]), { canOwn: true });
    });
    return python;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw new StartError("old_webassembly");
    throw error instanceof RangeError ? new StartError("memory") : error;
  }
}

// The page hears of an error, and starts the worker again, but not of a promise that is broken.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
