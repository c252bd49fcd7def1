// How the statistics write numbers and days.
import { language } from "../../core/i18n.js";

/** @param {number} value */
export function decimal(value) {
  return value.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** @param {number} when in seconds */
export function day(when) {
  return new Date(when * 1000).toLocaleDateString(language(), { day: "numeric", month: "short" });
}
