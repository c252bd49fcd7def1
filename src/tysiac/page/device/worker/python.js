// Starts Python with our modules and the kernels: from a snapshot if there is one.
import { Downloads, ENGINE, fetchContents, StartError, script } from "./downloads.js";
import { discardSnapshot, findSnapshot, readSnapshot } from "./snapshot.js";
import { ON_WEBKIT, refuseWasmGc } from "./webkit.js";

/** It is the smallest module that has a SIMD instruction. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];
const [WASM, BOOT] = ["pyodide.asm.wasm", "python.zip"];

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} Files */

/** @type {(disk: any, files: Files) => void} */
function place(disk, files) {
  disk.mkdirTree("/engine");
  for (const { name, bytes } of files) disk.writeFile(`/engine/${name}`, bytes, { canOwn: true });
}

/** Runs some of tools/site/sitecustomize.py. @type {(python: any, ...steps: string[]) => void} */
export const run = (python, ...steps) =>
  python.runPython(`import sitecustomize; ${steps.map((step) => `sitecustomize.${step}()`)}`);

/**
 * Pyodide would fetch and compile by itself, show no progress, and wait for ever after a failure.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<Files>} files
 * @param {object} options
 */
async function boot(compiled, files, options) {
  const scripts = Promise.all([script("pyodide.js"), script("runtime.js")]);
  const [module, found, [{ loadPyodide }, runtime]] = await Promise.all([compiled, files, scripts]);
  globalThis.fetch = async () => new Response(found.find(({ name }) => name === BOOT)?.bytes);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports).catch(
        (error) => new Promise(() => reject(error)),
      ),
    });
    loadPyodide({
      ...options,
      indexURL: ENGINE.href,
      createPyodideModule: runtime.default,
      fsInit: async (/** @type {any} */ disk) => place(disk, found),
      stderr: console.error,
    }).then(resolve, reject);
  });
}

/**
 * @typedef {object} Started
 * @property {any} python Pyodide
 * @property {string} digest tells this engine from any other
 * @property {boolean} fromSnapshot
 * @property {() => Promise<void>} loadRest what a first deal does not need; it can be tried again
 */

/**
 * @param {object} how
 * @param {(share: number) => void} [how.onProgress] told how much has arrived, from 0 to 1
 * @param {boolean} [how.forSnapshot] whether one is to be made of it
 * @returns {Promise<Started>}
 */
export async function loadPython({ onProgress, forSnapshot = false } = {}) {
  if (typeof WebAssembly === "undefined") throw new StartError("webassembly");
  if (!WebAssembly.validate(new Uint8Array(SIMD))) throw new StartError("simd");
  if (ON_WEBKIT) refuseWasmGc();
  // The page gives this name after a death, which the snapshot may have caused.
  if (self.name === "afresh") await discardSnapshot();
  const contents = await fetchContents();
  const kept = forSnapshot ? undefined : await findSnapshot(contents.digest);
  const sizes = Object.values({ ...contents.python, ...contents.deal });
  const total = sizes.reduce((sum, size) => sum + size);
  let arrived = 0;
  /** @param {number} count */
  const counted = (count) => {
    arrived += count;
    onProgress?.(Math.min(arrived / total, 1));
  };
  const downloads = new Downloads(onProgress && !kept ? counted : undefined);
  if (kept) onProgress?.(1);
  const compiled = downloads.compiled(WASM);
  const reading = kept && readSnapshot(kept).catch(() => discardSnapshot().then(() => undefined));
  const memory = await reading;

  /** A snapshot has all of the packs in it. @param {Record<string, number>} stage */
  const filesOf = (stage) =>
    downloads.files(
      Object.keys(stage).filter((name) => name !== WASM && !(memory && name.endsWith(".pack"))),
    );
  // These arrive while Python starts, and so do not hold up what it starts with.
  const forDeal = compiled.then(() => filesOf(contents.deal));
  forDeal.catch(() => undefined);
  try {
    const python = await boot(compiled, filesOf(contents.python), {
      lockFileContents: contents.lock,
      _makeSnapshot: forSnapshot,
      _loadSnapshot: memory,
    });
    // Pyodide holds on to it.
    if (memory) structuredClone(memory.buffer, { transfer: [memory.buffer] });
    place(python.FS, await forDeal);
    run(python, "add_packs", "settle");
    async function loadRest() {
      place(python.FS, await filesOf(contents.rest));
      run(python, "add_packs");
    }
    return { python, digest: contents.digest, fromSnapshot: Boolean(memory), loadRest };
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw new StartError("old_webassembly");
    throw error instanceof RangeError && !memory ? new StartError("memory") : error;
  }
}

// The page hears of an error, and starts the worker again, but not of a promise that is broken.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
