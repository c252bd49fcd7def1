// Buttons and form rows, in the theme's classes.
import { icon } from "../art/icons.js";
import { h } from "./dom.js";

/** @typedef {Parameters<typeof icon>[0]} IconName */

let made = 0;
let keyboard = false;

addEventListener("keydown", () => (keyboard = true), true);
addEventListener("click", (event) => (keyboard = event.detail === 0), true);

/** Whether the player last used a keyboard or a screen reader, and so wants the focus led. */
export function usesKeyboard() {
  return keyboard;
}

/** An id that no other element has. @param {string} stem */
export function freshId(stem) {
  made += 1;
  return `${stem}-${made}`;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onPress
 * @param {{primary?: boolean, quiet?: boolean, icon?: IconName, name?: string}} [look]
 */
export function button(label, onPress, { primary, quiet, icon: sign, name } = {}) {
  return h(
    "button.button",
    { type: "button", ".primary": primary, ".quiet": quiet, "data-action": name, onclick: onPress },
    sign && icon(sign),
    label,
  );
}

/**
 * @param {IconName} sign
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onPress
 * @param {string} [name]
 */
export function iconButton(sign, label, onPress, name) {
  return h(
    "button.button.round.quiet",
    { type: "button", "aria-label": label, title: label, "data-action": name, onclick: onPress },
    icon(sign),
  );
}

/**
 * @template Value
 * @typedef {object} Field
 * @property {string} label
 * @property {Value} value
 * @property {(value: Value) => unknown} onChange
 * @property {string} [hint]
 * @property {string} [name]
 */

/**
 * A few values side by side, one of them chosen.
 * @template Value
 * @param {Field<Value> & {options: {value: Value, label: string, lang?: string}[]}} field
 */
export function choice({ label, value, options, onChange, hint, name }) {
  const group = freshId("choice");
  return h(
    "div.field",
    { "data-field": name },
    h(
      "fieldset.segmented",
      { "aria-describedby": hint ? `${group}-hint` : null },
      h("legend", label),
      options.map((option) =>
        h(
          "label",
          h("input", {
            type: "radio",
            name: group,
            value: String(option.value),
            checked: option.value === value,
            onchange: () => onChange(option.value),
          }),
          h("span", { lang: option.lang }, option.label),
        ),
      ),
    ),
    hint && h("p.field-hint", { id: `${group}-hint` }, hint),
  );
}

/**
 * One value out of a list too long or too wordy to lay side by side.
 * @template Value
 * @param {Field<Value> & {options: {value: Value, label: string}[]}} field
 */
export function menuChoice({ label, value, options, onChange, hint, name }) {
  const select = h(
    "select",
    {
      onchange: ({ target }) =>
        onChange(/** @type {Value} */ (options[target.selectedIndex]?.value)),
    },
    options.map((option) =>
      h("option", { value: String(option.value), selected: option.value === value }, option.label),
    ),
  );
  return row("div.field.field-menu", select, { label, hint, name });
}

/** @param {Field<boolean>} field */
export function toggle({ label, value, onChange, hint, name }) {
  const input = h("input.switch", {
    type: "checkbox",
    role: "switch",
    checked: value,
    onchange: ({ target }) => onChange(target.checked),
  });
  return row("div.field.field-switch", input, { label, hint, name });
}

/**
 * @param {string} tag
 * @param {HTMLElement} control
 * @param {{label: string, hint?: string, name?: string}} text
 */
function row(tag, control, { label, hint, name }) {
  control.id = freshId("field");
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return h(
    tag,
    { "data-field": name },
    h("label", { for: control.id }, label),
    hint && h("p.field-hint", { id: `${control.id}-hint` }, hint),
    control,
  );
}
