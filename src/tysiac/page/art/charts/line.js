// Lines that differ by dash and marker as well as colour.
import { h } from "../../core/dom.js";
import { figures, plain, shape } from "./plot.js";

/**
 * @typedef {import("./plot.js").Format} Format
 * @typedef {{name: string, values: (number | null)[], errors?: (number | null)[]}} Series
 * @typedef {object} Lines
 * @property {string} title
 * @property {Series[]} series
 * @property {string[]} [labels] one for each x
 * @property {string} [axis] what x counts
 * @property {number} [min]
 * @property {number} [max]
 * @property {Format} [format]
 * @property {{value: number, label: string}[]} [marks] level lines
 * @property {{index: number, label: string}[]} [flags] points of the first series to call out
 * @property {number} [selected]
 * @property {(index: number) => void} [onSelect]
 */

const DASHES = ["none", "8 6", "1 6", "12 5 1 5"];
const MARKERS = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-4-4h8v8h-8z",
  "M0-5 5 4H-5z",
  "M0-6 5 0 0 6-5 0z",
];

/** @type {(x: string, y: string, ...children: Node[]) => SVGElement} */
const pinned = (x, y, ...children) => shape("svg", { x, y, overflow: "visible" }, ...children);

/** @type {(n: number) => SVGElement} */
const marker = (n) => shape("path", { d: MARKERS[n % 4] ?? "", fill: "currentColor" });

/** @type {(n: number, d: string) => SVGElement} */
const stroke = (n, d) =>
  shape("path", {
    d,
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 2.5,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "stroke-dasharray": DASHES[n % 4] ?? "",
    "vector-effect": "non-scaling-stroke",
  });

/**
 * Round levels, about five, that lie between two values.
 * @type {(low: number, high: number) => number[]}
 */
function levels(low, high) {
  const rough = (high - low) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 2.5, 5].find((size) => size * unit >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * One series: its error band, its line, and markers thinned to a dozen or so.
 * @type {(series: Series, n: number, x: (index: number) => number, y: (value: number) => number) => SVGElement}
 */
function trace({ values, errors }, n, x, y) {
  const points = values.flatMap((value, i) =>
    value === null ? [] : [{ i, value, error: errors?.[i] ?? 0 }],
  );
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" };
  const band = [
    ...points.map(({ i, value, error }) => `${x(i)},${y(value + error)}`),
    ...points.map(({ i, value, error }) => `${x(i)},${y(value - error)}`).reverse(),
  ];
  const line = points.map(({ i, value }, k) => `${k ? "L" : "M"}${x(i)} ${y(value)}`).join("");
  const every = Math.ceil(points.length / 12);
  return shape(
    "g",
    { class: `series-${n % 4}` },
    shape(
      "svg",
      stretched,
      shape("polygon", { points: band.join(" "), fill: "currentColor", opacity: 0.15 }),
      stroke(n, line),
    ),
    ...points
      .filter((_, k) => (points.length - 1 - k) % every === 0)
      .map(({ i, value }) => pinned(`${x(i)}%`, `${y(value)}%`, marker(n))),
  );
}

/**
 * Makes the frame a slider over the x positions, for pointer and keyboard.
 * @type {(frame: HTMLElement, plot: SVGElement, labels: string[], chart: Lines) => void}
 */
function selectable(frame, plot, labels, { title, selected = 0, onSelect }) {
  const last = labels.length - 1;
  const cursor = shape("line", { class: "chart-cursor", y2: "100%" });
  let current = selected;
  /** @type {(index: number) => void} */
  const show = (index) => {
    current = Math.max(0, Math.min(last, index));
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${(100 * current) / (last || 1)}%`);
    frame.setAttribute("aria-valuenow", String(current));
    frame.setAttribute("aria-valuetext", labels[current] ?? "");
  };
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
    "aria-valuemax": last,
  };
  for (const [name, value] of Object.entries(slider)) frame.setAttribute(name, String(value));
  frame.addEventListener("click", ({ clientX }) => {
    const { left, width } = frame.getBoundingClientRect();
    const { paddingLeft, paddingRight } = getComputedStyle(frame);
    const before = Number.parseFloat(paddingLeft);
    show(
      Math.round(
        (last * (clientX - left - before)) / (width - before - Number.parseFloat(paddingRight)),
      ),
    );
    onSelect?.(current);
  });
  frame.addEventListener("keydown", (event) => {
    const wanted = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: last,
      Enter: current,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    show(wanted);
    onSelect?.(current);
  });
  plot.append(cursor);
  show(selected);
}

/** @type {(chart: Lines) => HTMLElement} */
export function lineChart(chart) {
  const { title, series, axis = "", format = plain, marks = [], flags = [] } = chart;
  const count = Math.max(1, ...series.map(({ values }) => values.length));
  const labels = Array.from({ length: count }, (_, i) => chart.labels?.[i] ?? String(i));
  const reach = series.flatMap(({ values, errors }) =>
    values.map((value, i) => (value ?? 0) + (errors?.[i] ?? 0)),
  );
  const low = chart.min ?? Math.min(0, ...reach);
  const high = Math.max(
    low + 1e-9,
    chart.max ?? Math.max(low + 1, ...reach, ...marks.map(({ value }) => value)),
  );
  const x = (/** @type {number} */ index) => (100 * index) / (count - 1 || 1);
  const y = (/** @type {number} */ value) =>
    (100 * (high - Math.max(low, Math.min(high, value)))) / (high - low);
  /** @type {(value: number, kind: string, label: SVGElement) => SVGElement} */
  const level = (value, kind, label) =>
    pinned("0", `${y(value)}%`, shape("line", { class: kind, x2: "100%" }), label);
  const every = Math.ceil((count * Math.max(4, ...labels.map(({ length }) => length + 1))) / 32);

  const plot = shape(
    "svg",
    { class: "chart-plot", "aria-hidden": "true" },
    ...levels(low, high).map((value) =>
      level(
        value,
        "chart-grid",
        shape("text", { x: -8, y: 4, "text-anchor": "end" }, format(value)),
      ),
    ),
    ...labels.flatMap((label, i) =>
      i % every
        ? []
        : [shape("text", { x: `${x(i)}%`, y: "100%", dy: 19, "text-anchor": "middle" }, label)],
    ),
    ...marks.map(({ value, label }) =>
      level(value, "chart-mark", shape("text", { class: "chart-label", x: 4, y: 4 }, label)),
    ),
    ...series.map((one, n) => trace(one, n, x, y)).reverse(),
    ...flags.map(({ index, label }) =>
      pinned(
        `${x(index)}%`,
        `${y(series[0]?.values[index] ?? low)}%`,
        shape("circle", { r: 7, fill: "var(--gold)", stroke: "var(--ink)", "stroke-width": 2 }),
        shape("text", { class: "chart-label", y: -12, "text-anchor": "middle" }, label),
      ),
    ),
  );
  const frame = h("div.chart-frame", { key: chart.onSelect && Symbol() }, plot);
  if (chart.onSelect) selectable(frame, plot, labels, chart);
  const legend = series.map(({ name }, n) =>
    h(
      "span",
      {},
      shape(
        "svg",
        { class: `series-${n % 4}` },
        stroke(n, "M2 7H32"),
        pinned("17", "7", marker(n)),
      ),
      name,
    ),
  );
  /** @type {(value: number | null | undefined) => string} */
  const cell = (value) => (typeof value === "number" ? format(value) : "");
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, title),
    frame,
    series.length > 1 && h("div.chart-legend", { "aria-hidden": "true" }, legend),
    figures(
      [axis, ...series.map(({ name }) => name)],
      labels.map((label, i) => [label, ...series.map(({ values }) => cell(values[i]))]),
    ),
  );
}
