// Making a table for friends.
import { divider } from "../art/ornament.js";
import { call, requestKey } from "../core/api.js";
import { choice, toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { ON_DEVICE } from "../core/host.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { book, loadRuleBook } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { setSetting, setting } from "../core/settings/settings.js";
import { chooserStyle, rulesChooser } from "../house-rules/chooser.js";
import { chosenRules } from "../house-rules/chosen.js";
import { chosenOpponents } from "../opponents/chosen.js";
import { opponentsPicker } from "../opponents/picker.js";
import { form, nameField, styled } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [home] = await Promise.all([call("GetHome", {}, signal), styled(), chooserStyle()]);
  await loadRuleBook(home);
  const last = setting("friends");
  /** @satisfies {import("../protocol.js").NewTable} */
  const wanted = {
    key: requestKey(),
    rules: await chosenRules(),
    hints: last.hints === true,
    take_backs: last.take_backs === true,
  };
  const ruleFields = h("div.friends-rules");
  const computers = h("section.friends-computers");

  const offline = h("p.friends-problem", { role: "status" });
  const sayIfOffline = () => fill(offline, ON_DEVICE && !navigator.onLine && t("app.offline"));
  for (const change of ["online", "offline"]) addEventListener(change, sayIfOffline, { signal });

  /** Each choice is kept as it is made, for this form and the next. @param {typeof last} change */
  function choose(change) {
    Object.assign(wanted, change);
    setSetting("friends", { ...setting("friends"), ...change });
  }

  /** @param {import("../protocol.js").Rules} rules */
  function chooseRules(rules) {
    wanted.rules = rules;
    setSetting("rules", rules);
    drawRules();
    drawComputers().catch(complain);
  }

  async function drawComputers() {
    const { players } = wanted.rules;
    const picker = await opponentsPicker(players, false);
    if (players !== wanted.rules.players) return;
    fill(computers, h("p", t("friends.level")), picker, h("p.field-hint", t("friends.level_help")));
  }

  /** @param {"players" | "target"} name */
  const ruleChoice = (name) =>
    choice({
      name,
      label: t(`option.label.${name}`),
      value: wanted.rules[name],
      options: (book.options[name]?.values ?? []).map((value) => ({ value, label: String(value) })),
      onChange: (value) => chooseRules({ ...wanted.rules, [name]: value }),
    });

  function drawRules() {
    const chooser = rulesChooser(wanted.rules, chooseRules, drawRules);
    fill(ruleFields, chooser, ruleChoice("players"), ruleChoice("target"));
  }

  /** @param {"hints" | "take_backs"} name @param {string} label @param {string} hint */
  const allow = (name, label, hint) =>
    toggle({
      name,
      label,
      hint,
      value: wanted[name],
      onChange: (on) => choose({ [name]: on }),
    });

  async function draw() {
    const name = nameField();
    const make = async () => {
      const people = { name: name.value(), opponents: chosenOpponents(wanted.rules.players) };
      const { id } = await call("NewTable", { ...wanted, ...people, kind: "friends" });
      navigate(`/table/${id}`, { replace: true });
    };
    drawRules();
    await drawComputers();
    if (signal.aborted) return;
    screen(
      root,
      { title: t("friends.title") },
      h(
        "div.friends",
        divider(),
        h("p.friends-lead", t("friends.intro")),
        sayIfOffline(),
        form(
          t("friends.make"),
          make,
          name.element,
          ruleFields,
          computers,
          allow("hints", t("friends.hints"), t("friends.hints_help")),
          allow("take_backs", t("friends.take_backs"), t("friends.take_backs_help")),
        ),
      ),
    );
  }

  await draw();
  return { retranslate: draw };
}
