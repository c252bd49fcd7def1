// Passing messages: seen (a toast) or only heard (an announcement).
import { h } from "./dom.js";

const TOAST_MS = 5000;
const KEPT_ANNOUNCEMENTS = 12;

/** Says this to a screen reader, after whatever it is saying now. @param {string} text */
export function announce(text) {
  const log = document.querySelector(".announcements");
  if (!text || !log) return;
  log.append(h("p", text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("p.toast.panel", { role: "alert" }, text);
  // An open dialog lies above everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}
