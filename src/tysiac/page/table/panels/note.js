// The paper note on which an add-on talks to the player.
import { button, iconButton } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.hasAttribute("aria-hidden")) return "";
  return [...node.childNodes].map(wordsIn).join(" ");
}

export class NotePaper {
  #room = h("div.note-room");
  /** @type {import("../addons.js").Note | null} */
  #drawn = null;
  #spoken = "";
  #onClose;

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#onClose = onClose;
  }

  /** An add-on builds a note's body once, so it is drawn once. @param {import("../addons.js").Note | null} note */
  draw(note) {
    if (note === this.#drawn) return this.#room;
    this.#drawn = note;
    if (!note) {
      this.#spoken = "";
      return fill(this.#room);
    }
    const label = t("table.note");
    const body = h(
      "div.note-body",
      { tabindex: 0, role: "group", "aria-label": label },
      note.text && h("p", note.text),
      note.body,
    );
    const actions = (note.actions ?? []).map((action) =>
      button(action.label, (event) => event.detail <= 1 && action.onPress?.(), action),
    );
    const paper = h(
      "aside.note.panel",
      { key: Symbol(), ".short": note.short, "aria-label": label },
      body,
      note.closable && iconButton("close", t("app.close"), this.#onClose, "close-note"),
      actions.length > 0 && h("div.actions", actions),
    );
    const spoken = note.spoken ?? wordsIn(body);
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
    return fill(this.#room, paper);
  }
}
