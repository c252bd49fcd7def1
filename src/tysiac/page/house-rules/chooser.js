// The rules by name, one tap each: the presets, the player's own, and the way to the whole form.

import { icon } from "../art/icons.js";
import { choice } from "../core/controls.js";
import { h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { hasMessage, t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { book, ruleNumbers } from "../core/rule-book.js";
import { openSheet } from "../core/sheet.js";
import { nearestPreset, presetFor } from "./presets.js";
import { notePick, ownRules } from "./sets.js";
import { presetName } from "./summary.js";

/** @typedef {import("../protocol.js").Rules} Rules */

export const chooserStyle = () => loadStyle(new URL("chooser.css", import.meta.url));

let opening = false;

/** Standard and Polish are easily confused, so each is told by the other. @type {(name: string, rules: Rules) => string} */
function presetHint(name, rules) {
  const key = `house.unlike.${name}`;
  return t(hasMessage(key) ? key : `option.preset_help.${name}`, ruleNumbers(rules));
}

/** @type {(rules: Rules, onChange: (rules: Rules) => unknown, onClose: () => unknown) => Promise<void>} */
async function openForm(rules, onChange, onClose) {
  if (opening) return;
  opening = true;
  const address = location.href;
  try {
    const { rulesForm } = await lazy(import("./form.js"));
    const body = await rulesForm(rules, onChange);
    // The player may have gone on while the form was fetched.
    if (location.href !== address) return;
    openSheet({
      name: "house-rules",
      title: t("house.title"),
      wide: true,
      body,
      actions: [{ label: t("app.done"), name: "done", primary: true }],
      onClose,
    });
  } catch (error) {
    complain(error);
  } finally {
    opening = false;
  }
}

/**
 * @param {Rules} rules
 * @param {(rules: Rules) => unknown} onChange
 * @param {() => unknown} redraw called when the form closes, since the sets may have changed
 */
export function rulesChooser(rules, onChange, redraw) {
  const own = ownRules(rules);
  const ownChosen = own.some((each) => each.chosen);
  /** @param {{rules: Rules, name?: string}} picked */
  const pick = (picked) => {
    notePick(rules, picked.name);
    onChange(picked.rules);
  };
  const nearest = nearestPreset(rules).name;
  const presets = choice({
    name: "preset",
    label: t("house.presets"),
    value: ownChosen ? "" : nearest,
    hint: ownChosen ? undefined : presetHint(nearest, rules),
    options: Object.keys(book.presets).map((value) => ({
      value,
      label: t(`option.preset.${value}`),
    })),
    onChange: (name) => pick({ rules: presetFor(book.presets[name], rules) }),
  });
  const menu = h(
    "select",
    {
      "data-field": "own-rules",
      "aria-label": t("sets.own"),
      ".chosen": ownChosen,
      onchange: ({ target }) => pick(own[Number(target.value)]),
    },
    h("option", { value: "", disabled: true, selected: !ownChosen }, t("sets.own")),
    own.map((each, value) =>
      h("option", { value, selected: each.chosen }, each.name || presetName(each.rules)),
    ),
  );
  const open = h(
    "button.button",
    {
      type: "button",
      "data-action": "house-rules",
      onclick: () => openForm(rules, onChange, redraw),
    },
    own.length > 0
      ? t("house.change")
      : h("span", t("house.title"), h("small", t("house.invitation"))),
    own.length === 0 && icon("next"),
  );
  return h("div.rules-chooser.joined", presets, h("div.rules-own", own.length > 0 && menu, open));
}
