// Days by the player's own calendar, written as the app has them: 2027-01-31.
import { language } from "../core/i18n.js";

export const IN_FULL = /** @type {const} */ ({ day: "numeric", month: "long", year: "numeric" });

/** @param {Date} date */
export function dayOf(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function today() {
  return dayOf(new Date());
}

/**
 * For a screen that is left open overnight, as a game on a phone's home screen is.
 * @param {() => unknown} listener called when the player comes back to it on another day
 * @param {AbortSignal} signal
 */
export function onNewDay(listener, signal) {
  const day = today();
  const check = () => !document.hidden && today() !== day && listener();
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("focus", check, { signal });
}

/** Its noon, which no change of the clocks moves to another day. @param {string} day */
export function dateOf(day) {
  return new Date(`${day}T12:00`);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [format]
 */
export function dayText(day, format = { day: "numeric", month: "long" }) {
  return dateOf(day).toLocaleDateString(language(), format);
}

/** As in "4–10 Jan". @type {(first: string, last: string) => string} */
export function daysText(first, last) {
  const format = new Intl.DateTimeFormat(language(), { day: "numeric", month: "short" });
  return format.formatRange(dateOf(first), dateOf(last));
}

/** @type {(day: string, days: number) => string} */
export function dayAfter(day, days) {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** The first day of a month, counted from this day's. @type {(day: string, months?: number) => string} */
export function monthOf(day, months = 0) {
  const date = dateOf(day);
  return dayOf(new Date(date.getFullYear(), date.getMonth() + months, 1, 12));
}

/** A day's month in weeks from Monday, with null before its first day. @param {string} day */
export function monthDays(day) {
  const date = dateOf(monthOf(day));
  /** @type {(string | null)[]} */
  const days = Array((date.getDay() + 6) % 7).fill(null);
  for (const month = date.getMonth(); date.getMonth() === month; date.setDate(date.getDate() + 1)) {
    days.push(dayOf(date));
  }
  return days;
}
