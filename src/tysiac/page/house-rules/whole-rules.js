// The top of the form: the presets, the player's own rules, and what can be done with those chosen.
import { icon } from "../art/icons.js";
import { button, freshId, iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { book, ruleNumbers } from "../core/rule-book.js";
import { setSetting, setting } from "../core/settings/settings.js";
import { openFinder } from "./finder.js";
import { queryOf } from "./link.js";
import { presetFor } from "./presets.js";
import { openKeep, openLink, openPaste, openRename } from "./set-sheets.js";
import { namedSets, ownName, ownRules, playAlike } from "./sets.js";
import { presetName } from "./summary.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/**
 * @typedef {object} Picking
 * @property {Rules} rules
 * @property {string} base the preset that the rules were changed from
 * @property {(picked: {rules: Rules, name?: string, base?: string}) => void} pick
 * @property {() => unknown} redraw for when the sets have changed
 */

/** @param {Picking} picking */
export function wholeRules({ rules, base, pick, redraw }) {
  const group = freshId("preset");
  const name = ownName(rules);
  /** @type {(value: string, checked: boolean, onchange: () => unknown) => HTMLElement} */
  const radio = (value, checked, onchange) =>
    h("input", { type: "radio", name: group, value, checked, onchange });

  const presets = Object.entries(book.presets).map(([key, preset]) =>
    h(
      "label.preset",
      radio(key, !name && playAlike(preset, rules), () =>
        pick({ rules: presetFor(preset, rules) }),
      ),
      h("strong", t(`option.preset.${key}`)),
    ),
  );
  const forget = () => {
    setSetting("rulesAside", null);
    redraw();
  };
  // The rules being edited are named below; a row for them would move the form at the first change.
  const own = ownRules(rules)
    .filter((each) => each.name || !each.chosen)
    .map((each) =>
      h(
        "div.own-set",
        { key: `set ${each.name}` },
        h(
          "label.preset",
          radio("own", each.chosen, () => pick(each)),
          h(
            "span",
            h("strong", each.name || t("sets.unnamed")),
            h("small", presetName(each.rules)),
          ),
        ),
        each.name
          ? iconButton(
              "edit",
              t("sets.edit", each),
              () => openRename(each.name, redraw),
              "edit-set",
            )
          : iconButton("trash", t("sets.forget"), forget, "forget-changes"),
      ),
    );

  const find = () => openFinder(rules, (found, preset) => pick({ rules: found, base: preset }));
  const lastPicked = namedSets().find((set) => set.name === setting("ruleSet"));
  const keep = () => openKeep(rules, name ?? lastPicked?.name ?? "", redraw);
  /** @param {{rules: Rules, name: string}} set */
  const take = (set) => {
    pick({ rules: set.rules });
    if (set.name) openKeep(set.rules, set.name, redraw);
  };
  return [
    h(
      "button.button.rules-find",
      { type: "button", "data-action": "find-rules", onclick: find },
      icon("hint"),
      h("span", t("finder.title"), h("small", t("finder.invitation"))),
      icon("next"),
    ),
    h(
      "fieldset.presets",
      { "data-field": "preset" },
      h("legend.visually-hidden", t("house.presets")),
      presets,
      own,
    ),
    h(
      "div.rules-now",
      h("h3", name ?? presetName(rules, base)),
      h(
        "p.field-hint",
        playAlike(book.presets[base], rules)
          ? t(`option.preset_help.${base}`, ruleNumbers(rules))
          : t("house.marked", { preset: t(`option.preset.${base}`) }),
      ),
      h(
        "div.rules-tools",
        button(t("sets.keep"), keep, { quiet: true, icon: "star", name: "keep-rules" }),
        button(t("sets.send"), () => openLink(rules, name), {
          quiet: true,
          icon: "link",
          name: "send-rules",
        }),
        h(
          "a.button.quiet",
          { href: `/rules?${queryOf(rules, name)}`, "data-action": "read-rules" },
          icon("book"),
          t("sets.read"),
        ),
        button(t("sets.paste"), () => openPaste(take), {
          quiet: true,
          icon: "download",
          name: "paste-rules",
        }),
      ),
    ),
  ];
}
