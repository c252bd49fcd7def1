// What the page keeps of the engine's words, to draw from while the engine next starts. The store
// has the truth, so any of it may be lost.

/** Another build may give the same thing another shape. */
const BUILD = import.meta.url;

/** Differs if the text is damaged, or was another build's. @param {string} text */
function seal(text) {
  const all = BUILD + text;
  let sum = 0;
  for (let at = 0; at < all.length; at++) sum = (Math.imul(sum, 31) + all.charCodeAt(at)) | 0;
  return `${sum} `;
}

/** @type {(name: string) => any} */
export function readKept(name) {
  try {
    const kept = localStorage.getItem(`tysiac.${name}`) ?? "";
    const text = kept.slice(kept.indexOf(" ") + 1);
    return kept.startsWith(seal(text)) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function writeKept(name, value) {
  try {
    // First, so that nothing older stays if there is no room.
    localStorage.removeItem(`tysiac.${name}`);
    const text = JSON.stringify(value);
    if (value) localStorage.setItem(`tysiac.${name}`, seal(text) + text);
  } catch {
    // The next visit then waits for the engine.
  }
}
