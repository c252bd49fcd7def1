// What a link to a set of rules opens. Nothing changes until the player says so.
import { divider } from "../art/ornament.js";
import { ApiError } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { setSetting } from "../core/settings/settings.js";
import { chosenRules } from "./chosen.js";
import { formStyle } from "./form.js";
import { queryOf, rulesOfQuery } from "./link.js";
import { openKeep } from "./set-sheets.js";
import { namedSets, notePick } from "./sets.js";
import { rulesInForce } from "./summary.js";

/** @param {{rules: import("../protocol.js").Rules, name: string}} set */
async function offer({ rules, name }) {
  const [current, inForce] = await Promise.all([chosenRules(), rulesInForce(rules)]);
  const known = namedSets().find((set) => queryOf(set.rules) === queryOf(rules));
  /** @param {string} [keptAs] */
  const use = (keptAs) => {
    notePick(current, keptAs);
    setSetting("rules", rules);
    navigate("/");
  };
  return [
    h("h2", name || t("sets.received")),
    h("p", known ? t("sets.known", known) : t("sets.received_help")),
    h(
      "div.actions",
      !known &&
        button(t("sets.keep"), () => openKeep(rules, name, use), {
          primary: true,
          icon: "star",
          name: "keep-rules",
        }),
      button(t("sets.use"), () => use(known?.name), { primary: Boolean(known), name: "use-rules" }),
      h("a.button", { href: `/rules?${queryOf(rules, name)}` }, t("sets.read")),
    ),
    inForce,
  ];
}

/** @param {unknown} error */
function refusal(error) {
  if (!(error instanceof ApiError)) throw error;
  return [
    h("h2", t("sets.bad_link")),
    h("p", { role: "alert" }, errorText(error)),
    h("p.field-hint", t("sets.unchanged")),
    h("div.actions", h("a.button.primary", { href: "/" }, t("app.home"))),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} query
 */
export async function showReceived(root, query) {
  await formStyle();
  const body = await rulesOfQuery(query).then((set) => set && offer(set), refusal);
  screen(root, { title: t("house.title") }, h("div.rules-received", divider(), body));
}
