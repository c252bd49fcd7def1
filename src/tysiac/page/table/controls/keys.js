// Keys that read the table aloud, and the sheet that lists them.
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notice.js";
import { openSheet } from "../../core/sheet.js";
import { READINGS } from "../narrator.js";

/** By the key's place, so that they work on a Cyrillic keyboard too. */
const READING_KEYS = { C: "hand", T: "trick", L: "last", M: "trumps", S: "score" };
/** Each presses the button of that name, if it is on the table. */
const BUTTON_KEYS = { P: "pass", U: "take-back", H: "hint" };

export function openKeys() {
  /** @type {(keys: string, text: string) => HTMLElement} */
  const line = (keys, text) => h("li", h("span", text), h("kbd", keys));
  const lettered = Object.entries({ ...READING_KEYS, ...BUTTON_KEYS });
  openSheet({
    name: "keys",
    title: t("table.keys.title"),
    body: h(
      "ul.plain-list",
      line("← →", t("table.keys.move")),
      line("Enter", t("table.keys.play")),
      line("Esc", t("table.keys.skip")),
      lettered.map(([key, name]) => line(key, t(`table.keys.${name}`))),
      line("?", t("table.keys.list")),
    ),
  });
}

/**
 * @param {HTMLElement} root
 * @param {import("../state.js").TableModel} model
 * @param {string} letter
 */
function pressLetter(root, model, letter) {
  const reading = READINGS[/** @type {Record<string, string>} */ (READING_KEYS)[letter] ?? ""];
  if (reading) return toast(reading(model));
  const name = /** @type {Record<string, string>} */ (BUTTON_KEYS)[letter];
  const button = name && root.querySelector(`[data-action="${name}"]`);
  if (button instanceof HTMLElement) button.click();
}

/**
 * The keys work wherever the focus is, except in a sheet.
 * @param {HTMLElement} root
 * @param {import("../state.js").TableModel} model
 */
export function watchKeys(root, model) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    // A key held down must not go on to press whatever takes the focus next.
    if (event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab")
      event.preventDefault();
    else if (event.key === "?") openKeys();
    else if (event.key === "Escape") {
      model.intend({ lifted: null });
      model.skip();
    } else if (event.code.startsWith("Key")) pressLetter(root, model, event.code.slice(3));
  };
  document.addEventListener("keydown", onKey, { signal: model.signal });
}
