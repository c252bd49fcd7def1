// Python's interpreter as WebAssembly. The page compiles it once, and hands it to each worker.
import { download, lost, StartError, WASM } from "./downloads.js";

/** It is the smallest module that has a SIMD instruction. */
const SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** How much of it has arrived, and who is told when more does. */
export const arrival = { bytes: 0, onMore() {} };

/** @param {number} count */
function counted(count) {
  arrival.bytes += count;
  arrival.onMore();
}

async function compile() {
  if (typeof WebAssembly === "undefined") throw new StartError("webassembly");
  if (!WebAssembly.validate(new Uint8Array(SIMD))) throw new StartError("simd");
  // A copy that is stored comes too quickly to be worth counting in parts.
  const stored = navigator.serviceWorker?.controller;
  const response = await download(WASM, stored ? undefined : counted);
  if (stored) counted(Number.POSITIVE_INFINITY);
  // A stream is compiled as it arrives, but takes more memory and a type that not every host gives.
  const streams = !stored && response.headers.get("Content-Type") === "application/wasm";
  const compiling = streams
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer().catch(lost));
  return compiling.catch((error) => {
    if (error instanceof TypeError || error instanceof DOMException) return lost();
    throw new StartError(error instanceof WebAssembly.CompileError ? "old_webassembly" : "memory");
  });
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function interpreter() {
  compiled ??= compile();
  return compiled;
}

/** @param {Worker} worker */
export const handInterpreter = async (worker) =>
  worker.postMessage({ interpreter: await interpreter() });

/**
 * Starts one of the scripts in worker/, which waits for the interpreter.
 * @param {string} script
 * @param {boolean} afresh after a death, which a snapshot may have caused
 */
export const newWorker = (script, afresh = false) =>
  new Worker(new URL(`worker/${script}`, import.meta.url), {
    type: "module",
    name: afresh ? "afresh" : "",
  });
