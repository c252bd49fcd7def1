// A form in a sheet that stays open, with all that was typed, until the server has it.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { openSheet } from "../core/sheet.js";

/**
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.name
 * @param {import("../core/dom.js").Child} form.body
 * @param {string} form.label of the button that saves
 * @param {() => Promise<boolean>} form.onSave whether that was the end of it
 * @param {{label: string, onPress: () => Promise<boolean>}} [form.remove]
 */
export function openForm({ title, name, body, label, onSave, remove }) {
  const trouble = h("p.pad-trouble", { role: "alert" });
  const fields = h("form.pad-form", { id: `pad-${name}` }, body, trouble);
  // Saving redraws the screen behind, and with it the button that opened the form.
  const onClose = () => {
    const next = document.querySelector("main .button.primary");
    if (next instanceof HTMLElement && document.activeElement === document.body) next.focus();
  };
  const sheet = openSheet({ title, name, body: fields, onClose });
  let busy = false;

  /** @param {() => Promise<boolean>} work */
  async function attempt(work) {
    if (busy) return;
    busy = true;
    fill(trouble);
    try {
      if (await work()) sheet.close();
    } catch (error) {
      fill(trouble, errorText(error)).scrollIntoView({ block: "nearest" });
    }
    busy = false;
  }

  fields.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(onSave);
  });
  const save = h("button.button.primary", { form: fields.id, "data-action": "save" }, label);
  const actions = [
    remove && button(remove.label, () => attempt(remove.onPress), { name: "remove" }),
    save,
  ];
  sheet.element.append(h("footer.actions", actions));
  return { fields, save };
}
