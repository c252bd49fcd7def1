// Charts for paper. Each carries its figures as a table for screen readers.
import { loadStyle } from "../../core/dom.js";

await loadStyle(new URL("./charts.css", import.meta.url));

export { barChart } from "./bar.js";
export { lineChart } from "./line.js";
