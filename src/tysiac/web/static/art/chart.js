// Charts for paper. Each carries its figures as a table for screen readers.
export { barChart } from "./bar-chart.js";
export { lineChart } from "./line-chart.js";
