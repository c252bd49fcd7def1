// Making a table for friends.
import { divider } from "../art/ornament.js";
import { api, requestKey } from "../core/api.js";
import { button, choice, menuChoice, toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { chosenRules, presetOf, ruleBook, rulesPicker } from "../core/house-rules.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { setting } from "../core/settings.js";
import { openSheet } from "../core/sheet.js";
import { form, nameField, styled } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [home] = await Promise.all([api("/api/home", { signal }), styled()]);
  const book = await ruleBook(home);
  const wanted = {
    key: requestKey(),
    kind: "friends",
    rules: await chosenRules(),
    level: setting("level"),
    hints: false,
    take_backs: false,
  };
  const ruleFields = h("div.friends-rules");

  /** @param {"players" | "target"} name */
  const ruleChoice = (name) =>
    choice({
      name,
      label: t(`option.label.${name}`),
      value: wanted.rules[name],
      options: (book.options[name] ?? []).map((value) => ({ value, label: String(value) })),
      onChange: (value) => Object.assign(wanted.rules, { [name]: value }),
    });

  function drawRules() {
    const preset = t(`option.preset.${presetOf(wanted.rules, book)}`);
    const change = button(t("friends.change_rules", { preset }), editRules, {
      icon: "book",
      name: "rules",
    });
    fill(ruleFields, ruleChoice("players"), ruleChoice("target"), change);
    return change;
  }

  async function editRules() {
    openSheet({
      title: t("friends.rules"),
      body: await rulesPicker(wanted.rules, (rules) => Object.assign(wanted, { rules })),
      actions: [{ label: t("friends.done"), name: "done", primary: true }],
      onClose: () => drawRules().focus(),
    });
  }

  /** @param {"hints" | "take_backs"} name @param {string} label @param {string} hint */
  const allow = (name, label, hint) =>
    toggle({
      name,
      label,
      hint,
      value: wanted[name],
      onChange: (on) => Object.assign(wanted, { [name]: on }),
    });

  function draw() {
    const name = nameField();
    const make = async () => {
      const { id } = await api("/api/tables", { body: { ...wanted, name: name.value() } });
      navigate(`/table/${id}`, { replace: true });
    };
    const level = menuChoice({
      name: "level",
      label: t("friends.level"),
      value: wanted.level,
      options: home.levels.map((/** @type {string} */ value) => ({
        value,
        label: t(`level.name.${value}`),
      })),
      onChange: (value) => Object.assign(wanted, { level: value }),
    });
    drawRules();
    screen(
      root,
      { title: t("friends.title") },
      h(
        "div.friends",
        divider(),
        h("p.friends-lead", t("friends.intro")),
        form(
          t("friends.make"),
          make,
          name.element,
          ruleFields,
          level,
          allow("hints", t("friends.hints"), t("friends.hints_help")),
          allow("take_backs", t("friends.take_backs"), t("friends.take_backs_help")),
        ),
      ),
    );
  }

  draw();
  return { retranslate: draw };
}
