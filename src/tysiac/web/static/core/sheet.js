// Sheets of paper laid over the screen: modal dialogs that rise from a phone's lower edge.
import { button, freshId, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {{label: string, onPress?: () => unknown, primary?: boolean, name?: string}} Action */
/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {import("./dom.js").Child} body
 * @property {Action[]} [actions] each closes the sheet
 */

/** The second half of a double-click must not close the sheet that the first half opened. */
const SETTLE_MS = 350;

/** @param {Contents & {wide?: boolean, name?: string, onClose?: () => unknown}} sheet */
export function openSheet({ wide, name, onClose, ...contents }) {
  const id = freshId("sheet");
  const header = h("header.sheet-head");
  const body = h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": id });
  const footer = h("footer.actions");
  const element = h("dialog.sheet", { tabindex: -1, "aria-labelledby": id, "data-sheet": name });
  element.classList.toggle("wide", Boolean(wide));
  element.append(header, body, footer);
  const close = () => element.close();

  /** @param {Contents} next */
  function update({ title, body: children, actions = [] }) {
    fill(header, h("h2", { id }, title), iconButton("close", t("app.close"), close, "close"));
    fill(body, children);
    footer.hidden = actions.length === 0;
    fill(
      footer,
      actions.map((action) => {
        const press = () => {
          close();
          action.onPress?.();
        };
        return button(action.label, press, action);
      }),
    );
  }

  const opened = performance.now();
  element.addEventListener("click", (event) => {
    if (event.target === element && performance.now() - opened > SETTLE_MS) close();
  });
  element.addEventListener("close", () => {
    element.remove();
    onClose?.();
  });
  update(contents);
  document.body.append(element);
  element.showModal();
  element.focus();
  return { element, close, update };
}

/**
 * @param {{title: string, text: import("./dom.js").Child, yes: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmSheet({ title, text, yes }) {
  return new Promise((resolve) => {
    openSheet({
      title,
      name: "confirm",
      body: typeof text === "string" ? h("p", text) : text,
      actions: [
        { label: t("app.cancel"), name: "cancel" },
        { label: yes, name: "yes", primary: true, onPress: () => resolve(true) },
      ],
      onClose: () => resolve(false),
    });
  });
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
