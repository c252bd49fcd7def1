// Starts Python with our modules and the kernels: from a snapshot if there is one.
import { download, ENGINE, lost, StartError, WASM } from "../downloads.js";
import { discardSnapshot, readSnapshot } from "./snapshot.js";
import { ON_WEBKIT, refuseWasmGc } from "./webkit.js";

const BOOT = "python.zip";

/** The page sends it. @type {Promise<WebAssembly.Module>} */
const compiled = new Promise((resolve) =>
  addEventListener("message", ({ data }) => data.interpreter && resolve(data.interpreter)),
);

/** @param {string} name */
const script = (name) => import(new URL(name, ENGINE).href).catch(lost);

/**
 * What the build says of the engine. Each stage has the size of each of its files.
 * @typedef {Record<"python" | "deal" | "rest", Record<string, number>> & {digest: string, lock: object}} Contents
 */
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
 * @param {Promise<Files>} files
 * @param {Awaited<ReturnType<typeof readSnapshot>>} snapshot
 * @param {object} options
 */
async function boot(files, snapshot, options) {
  const scripts = Promise.all([script("pyodide.js"), script("runtime.js")]);
  const [module, found, [{ loadPyodide }, runtime]] = await Promise.all([compiled, files, scripts]);
  globalThis.fetch = async () => new Response(found.find(({ name }) => name === BOOT)?.bytes);
  /** Pyodide gets the snapshot's head alone, since it would not make room for the rest. @param {object} how */
  async function createPyodideModule(how) {
    const made = await runtime.default(how);
    if (snapshot) made._sbrk(snapshot.size - made._sbrk(0));
    snapshot?.writeTo(made.HEAPU8);
    return made;
  }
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
      createPyodideModule,
      _loadSnapshot: snapshot?.head,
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
 * @param {(bytes: number, total: number) => void} [how.onProgress] the total has the interpreter in it
 * @param {boolean} [how.forSnapshot] whether one is to be made of it
 * @returns {Promise<Started>}
 */
export async function loadPython({ onProgress, forSnapshot = false } = {}) {
  if (ON_WEBKIT) refuseWasmGc();
  // The page gives this name after a death, which the snapshot may have caused.
  if (self.name === "afresh") await discardSnapshot();
  /** @type {Contents} */
  const contents = await (await download("contents.json")).json().catch(lost);
  const snapshot = forSnapshot ? undefined : await readSnapshot(contents.digest);
  const total = Object.values({ ...contents.python, ...contents.deal }).reduce((a, b) => a + b);
  let arrived = snapshot ? total : 0;
  onProgress?.(arrived, total);
  /** @param {number} count */
  function counted(count) {
    arrived += count;
    onProgress?.(arrived, total);
  }

  /** @param {string} name */
  async function fetched(name) {
    const response = await download(name, onProgress && !snapshot ? counted : undefined);
    return { name, bytes: new Uint8Array(await response.arrayBuffer().catch(lost)) };
  }

  /** A snapshot has all of the packs in it. @param {Record<string, number>} stage */
  function filesOf(stage) {
    const names = Object.keys(stage).filter((name) => !(snapshot && name.endsWith(".pack")));
    return Promise.all(names.filter((name) => name !== WASM).map(fetched));
  }

  // These arrive while Python starts, and so do not hold up what it starts with.
  const forDeal = compiled.then(() => filesOf(contents.deal));
  forDeal.catch(() => undefined);
  try {
    const options = { lockFileContents: contents.lock, _makeSnapshot: forSnapshot };
    const python = await boot(filesOf(contents.python), snapshot, options);
    place(python.FS, await forDeal);
    run(python, "add_packs", "settle");
    async function loadRest() {
      place(python.FS, await filesOf(contents.rest));
      run(python, "add_packs");
    }
    return { python, digest: contents.digest, fromSnapshot: Boolean(snapshot), loadRest };
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw new StartError("old_webassembly");
    throw error instanceof RangeError && !snapshot ? new StartError("memory") : error;
  }
}

// The page hears of an error, and starts the worker again, but not of a promise that is broken.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
