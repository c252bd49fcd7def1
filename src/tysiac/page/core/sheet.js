// Sheets of paper laid over the screen: modal dialogs that rise from a phone's lower edge.

import { addSheetEntry } from "./browser-history.js";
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
  const attributes = { ".wide": wide, tabindex: -1, "aria-labelledby": id, "data-sheet": name };
  const element = h("dialog.sheet", attributes, header, body, footer);
  const close = () => element.close();

  /** @param {Contents} next */
  function update({ title, body: children, actions = [] }) {
    fill(header, h("h2", { id }, title), iconButton("close", t("app.close"), close, "close"));
    fill(body, children);
    fill(
      footer,
      { hidden: actions.length === 0 },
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
    // What had the focus before the sheet may have been drawn afresh since.
    if (document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
    onClose?.();
  });
  update(contents);
  document.body.append(element);
  element.showModal();
  element.focus();
  addSheetEntry();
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

/** What Back does first. @returns {boolean} whether a sheet was open */
export function closeTopSheet() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  open.at(-1)?.close();
  if (open.length > 1) addSheetEntry();
  return open.length > 0;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
