// The rules on one printed sheet, for a real table.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { VALUES } from "./figures.js";

const LARGEST_PT = 13;
const SMALLEST_PT = 7;
const STEP_PT = 0.25;

/**
 * Adds the sheet that is printed in place of the screen. Fonts differ between devices, so it is
 * laid out here, unseen, in smaller and smaller type until it fits.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {ReturnType<typeof import("./chapters.js").chapters>} stated
 */
export function addPrintedSheet(root, title, stated) {
  const columns = stated.flatMap(({ name, paragraphs }) => [
    h("h2", t(`rules.chapter.${name}`)),
    ...paragraphs.map(({ name, text }) => [h("p", text), VALUES[name]?.()]),
  ]);
  const sheet = h("div.printed.measuring", h("header", title), h("div.printed-columns", columns));
  root.append(sheet);
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= STEP_PT) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.scrollHeight <= sheet.clientHeight) break;
  }
  sheet.classList.remove("measuring");
}
