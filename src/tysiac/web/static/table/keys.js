// Keys that read the table aloud, and the sheet that lists them.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notice.js";
import { openSheet } from "../core/sheet.js";
import { READINGS } from "./narrator.js";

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
 * @param {import("./sitting.js").Sitting} sitting
 * @param {string} letter
 */
function pressLetter(root, sitting, letter) {
  const reading = READINGS[/** @type {Record<string, string>} */ (READING_KEYS)[letter] ?? ""];
  if (reading) return toast(reading(sitting));
  const name = /** @type {Record<string, string>} */ (BUTTON_KEYS)[letter];
  const button = name && root.querySelector(`[data-action="${name}"]`);
  if (button instanceof HTMLElement) button.click();
}

/**
 * The keys work while the focus is on the table, so they never get in a dialog's way.
 * @param {HTMLElement} root
 * @param {import("./sitting.js").Sitting} sitting
 */
export function watchKeys(root, sitting) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key held down must not go on to press whatever takes the focus next.
    if (event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab")
      event.preventDefault();
    else if (event.key === "?") openKeys();
    else if (event.key === "Escape") {
      sitting.intend({ lifted: null });
      sitting.skip();
    } else if (event.code.startsWith("Key")) pressLetter(root, sitting, event.code.slice(3));
  });
}
