// Horizontal bars, each with an optional whisker and a tick for what was expected.
import { h } from "../../core/dom.js";
import { figures, plain, shape } from "./plot.js";

/**
 * @typedef {import("./plot.js").Format} Format
 * @typedef {{label: string, value: number, expected?: number, error?: number, note?: string, own?: boolean}} Bar
 */

/** @type {(x: string) => SVGElement} */
const tick = (x) => shape("line", { class: "chart-cursor", x1: x, x2: x, y2: "100%" });

/**
 * @param {{title: string, bars: Bar[], format?: Format, max?: number, expectedName?: string}} chart
 * @returns {HTMLElement}
 */
export function barChart({ title, bars, format = plain, max, expectedName }) {
  const reach = bars.flatMap(({ value, expected = 0, error = 0 }) => [
    value - error,
    value + error,
    expected,
  ]);
  const low = Math.min(0, ...reach);
  const span = (max ?? Math.max(0, ...reach)) - low || 1;
  const x = (/** @type {number} */ value) => `${Math.min(100, (100 * (value - low)) / span)}%`;
  const rows = bars.flatMap(({ label, value, expected, error, note, own }) => [
    h("span", {}, label, note && h("small.soft", {}, note)),
    shape(
      "svg",
      { class: value < 0 || own ? "series-0" : "series-2" },
      shape("rect", { y: 4, width: "100%", height: 18, rx: 4, fill: "var(--paper-shade)" }),
      shape("rect", {
        x: x(Math.min(0, value)),
        y: 4,
        width: x(low + Math.abs(value)),
        height: 18,
        rx: 4,
        fill: "currentColor",
      }),
      error
        ? shape("line", {
            class: "chart-cursor",
            x1: x(value - error),
            x2: x(value + error),
            y1: 13,
            y2: 13,
          })
        : "",
      expected === undefined ? "" : tick(x(expected)),
    ),
    h("b", {}, format(value)),
  ]);
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, title),
    h("div.chart-bars", { "aria-hidden": "true" }, rows),
    expectedName &&
      h(
        "div.chart-legend",
        { "aria-hidden": "true" },
        h("span", {}, shape("svg", {}, tick("80%")), expectedName),
      ),
    figures(
      ["", title, ...(expectedName ? [expectedName] : [])],
      bars.map(({ label, value, expected, note }) => [
        note ? `${label}, ${note}` : label,
        format(value),
        ...(expectedName ? [expected === undefined ? "" : format(expected)] : []),
      ]),
    ),
  );
}
