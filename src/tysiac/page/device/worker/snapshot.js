// Python's memory after all of its imports, kept so that the next start can skip them.
import { ENGINE } from "../downloads.js";
import { packed, unpacked } from "./pages.js";

/** One for each site on this host. Over plain HTTP there are no caches. */
const CACHE = `snapshot ${new URL("../../", ENGINE)}`;

/** Memory fits only the engine that made it, in a browser with the same features. @param {string} digest */
function address(digest) {
  const browser = `${navigator.userAgent} ${"Suspending" in WebAssembly}`;
  return new URL(`snapshot?${new URLSearchParams({ digest, browser })}`, ENGINE);
}

/** @param {ArrayBuffer} bytes */
const checksum = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

export const discardSnapshot = async () => globalThis.caches?.delete(CACHE).catch(() => undefined);

/** One that is damaged or outdated is not given, and so is made again. @param {string} digest */
export async function readSnapshot(digest) {
  try {
    const found = await globalThis.caches?.match(address(digest), { cacheName: CACHE });
    const bytes = await found?.arrayBuffer();
    if (bytes && (await checksum(bytes)) === found?.headers.get("Checksum")) return unpacked(bytes);
  } catch {
    // A browser may refuse its caches, or lose a part of one.
  }
  return undefined;
}

/** @type {(digest: string, python: any) => Promise<void>} */
export async function keepSnapshot(digest, python) {
  const kept = packed(python.makeMemorySnapshot(), python._module.HEAPU8.length);
  const headers = { Checksum: await checksum(await kept.arrayBuffer()) };
  await discardSnapshot();
  await (await caches.open(CACHE)).put(address(digest), new Response(kept, { headers }));
}
