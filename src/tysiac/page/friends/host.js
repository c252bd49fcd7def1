// Making a table for friends.
import { divider } from "../art/ornament.js";
import { call, requestKey } from "../core/api.js";
import { choice, menuChoice, toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { book, loadRuleBook } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { setting } from "../core/settings/settings.js";
import { chooserStyle, rulesChooser } from "../house-rules/chooser.js";
import { chosenRules } from "../house-rules/chosen.js";
import { form, nameField, styled } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [home] = await Promise.all([call("GetHome", {}, signal), styled(), chooserStyle()]);
  await loadRuleBook(home);
  /** @satisfies {import("../protocol.js").NewTable} */
  const wanted = {
    key: requestKey(),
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
      options: (book.options[name]?.values ?? []).map((value) => ({ value, label: String(value) })),
      onChange: (value) => drawRules({ ...wanted.rules, [name]: value }),
    });

  /** @param {import("../protocol.js").Rules} [rules] */
  function drawRules(rules = wanted.rules) {
    wanted.rules = rules;
    const chooser = rulesChooser(rules, drawRules, () => drawRules());
    fill(ruleFields, chooser, ruleChoice("players"), ruleChoice("target"));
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
      const { id } = await call("NewTable", { ...wanted, kind: "friends", name: name.value() });
      navigate(`/table/${id}`, { replace: true });
    };
    const level = menuChoice({
      name: "level",
      label: t("friends.level"),
      value: wanted.level,
      options: home.levels.map((value) => ({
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
