// Hands the player a file to keep.
import { h } from "./dom.js";

// A browser may ask where to save before it reads the file.
const KEPT_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
