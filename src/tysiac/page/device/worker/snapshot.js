// Python's memory after all of its imports, kept so that the next start can skip them.
import { ENGINE } from "./downloads.js";

/** One for each site on this host. Over plain HTTP there are no caches. */
const CACHE = `snapshot ${new URL("../../", ENGINE)}`;

/** Memory fits only the engine that made it, in a browser with the same features. @param {string} digest */
function address(digest) {
  const browser = `${navigator.userAgent} ${"Suspending" in WebAssembly}`;
  return new URL(`snapshot?${new URLSearchParams({ digest, browser })}`, ENGINE);
}

/** @param {string} digest */
export async function findSnapshot(digest) {
  return globalThis.caches?.match(address(digest), { cacheName: CACHE }).catch(() => undefined);
}

/** It throws if any of it is damaged, for gzip ends with a checksum. @param {Response} found */
export async function readSnapshot(found) {
  const memory = new Uint8Array(Number(found.headers.get("Memory-Length")));
  const reader = found.body?.pipeThrough(new DecompressionStream("gzip")).getReader();
  let filled = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    memory.set(part.value, filled);
    filled += part.value.length;
  }
  if (filled === 0 || filled < memory.length) throw new RangeError("The snapshot is cut short.");
  return memory;
}

export const discardSnapshot = async () => globalThis.caches?.delete(CACHE).catch(() => undefined);

/** @type {(digest: string, memory: Uint8Array<ArrayBuffer>) => Promise<void>} */
export async function keepSnapshot(digest, memory) {
  const packed = new Response(memory).body?.pipeThrough(new CompressionStream("gzip"));
  const body = await new Response(packed).arrayBuffer();
  const headers = { "Memory-Length": String(memory.length) };
  await discardSnapshot();
  await (await caches.open(CACHE)).put(address(digest), new Response(body, { headers }));
}
