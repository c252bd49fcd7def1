// Large pictures, as images. A court card has hundreds of pieces, and in the page itself each would
// be made, compared, styled and laid out again at every move.
import { h } from "../core/dom.js";
import { nextTask } from "../core/tasks.js";
import { DRESS } from "./shapes.js";

/** @typedef {{className: string, viewBox: string, draw: () => string}} Drawing */

/** @type {Map<string, Drawing>} */
const drawings = new Map();
/** By name and colours. Holding an image keeps it ready to show. @type {Map<string, HTMLImageElement>} */
const loaded = new Map();
/** By name, in the colours now in force. @type {Map<string, string>} */
const addresses = new Map();
/** The elements of pictures that have yet to be drawn. @type {Map<string, HTMLImageElement[]>} */
const waiting = new Map();
/** By class. @type {Map<string, string[]>} */
const palettes = new Map();

/** An image cannot see the page's colours, so they are written into it. @param {string} className */
function paletteOf(className) {
  const known = palettes.get(className);
  if (known || !className.includes("suit-")) return known ?? [];
  const probe = document.body.appendChild(h("span", { class: className, hidden: true }));
  const style = getComputedStyle(probe);
  const palette = ["--suit", "--dress"].map((name) => style.getPropertyValue(name));
  probe.remove();
  palettes.set(className, palette);
  return palette;
}

/**
 * Draws the picture now if it must, as a stylesheet's use of it needs.
 * @param {HTMLImageElement} shown what `image` gave
 */
export function addressOf({ dataset: { art: name = "" } }) {
  const address = addresses.get(name) ?? drawn(name, /** @type {Drawing} */ (drawings.get(name)));
  addresses.set(name, address);
  return address;
}

/** @type {(name: string, drawing: Drawing) => string} */
function drawn(name, { className, viewBox, draw }) {
  const [suit = "#000", dress = "#000"] = paletteOf(className);
  const key = `${name} ${suit} ${dress}`;
  const known = loaded.get(key);
  if (known) return known.src;
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" color="${suit}"
    stroke-linecap="round" stroke-linejoin="round">${draw().replaceAll(DRESS, dress)}</svg>`;
  const src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  loaded.set(key, h("img", { src }));
  return src;
}

/** One to a task, since a table begins with a dozen. */
async function drawWaiting() {
  for (const [name, elements] of waiting) {
    await nextTask();
    try {
      for (const element of elements) element.src = addressOf(element);
    } catch (error) {
      reportError(error);
    }
    waiting.delete(name);
  }
}

/**
 * A decorative image; whoever shows it gives it a name.
 * @param {string} name tells this drawing from every other, since each is drawn only once
 * @param {string} className
 * @param {string} viewBox
 * @param {() => string} draw gives SVG markup
 */
export function image(name, className, viewBox, draw) {
  drawings.set(name, { className, viewBox, draw });
  const [, , width, height] = viewBox.split(" ");
  const src = addresses.get(name);
  const attributes = { key: name, class: className, alt: "", width, height, src, "data-art": name };
  const element = h("img", attributes);
  if (src) return element;
  const idle = waiting.size === 0;
  waiting.set(name, waiting.get(name) ?? []);
  waiting.get(name)?.push(element);
  if (idle) drawWaiting();
  return element;
}

new MutationObserver(() => {
  palettes.clear();
  addresses.clear();
  for (const shown of document.images) if (shown.dataset.art) shown.src = addressOf(shown);
}).observe(document.documentElement, { attributeFilter: ["data-four-colour"] });
