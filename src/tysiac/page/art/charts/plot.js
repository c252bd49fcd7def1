// What both kinds of chart share.
import { h } from "../../core/dom.js";

/** @typedef {(value: number) => string} Format */

/** @type {Format} */
export const plain = (value) => String(Math.round(value * 10) / 10).replace("-", "−");

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(head: string[], rows: string[][]) => HTMLElement} */
export const figures = (head, rows) =>
  h(
    "div.visually-hidden",
    {},
    h(
      "table",
      {},
      h(
        "tr",
        {},
        head.map((name) => h(name ? "th" : "td", {}, name)),
      ),
      rows.map(([name, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, name),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
