// Sharing a day: a few lines for the family's chat, and a link that holds the name and figures.
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isLocal, linkField, linkTo } from "../core/link-field.js";
import { setting } from "../core/settings/settings.js";
import { openSheet } from "../core/sheet.js";
import { form, nameField } from "../friends/parts.js";
import { dayText, IN_FULL } from "./days.js";
import { shareLines } from "./results.js";

/** @typedef {import("../core/dom.js").Child} Child */

/**
 * The name is asked for only if none is remembered, or the app turns it down.
 * @param {import("./results.js").FiveSheet} five
 * @param {number[]} leads
 */
export async function openShare({ id, day, preset, length }, leads) {
  const title = t("daily.share");
  const heading = `${t("app.name")} · ${dayText(day ?? "", IN_FULL)} · ${t(`option.preset.${preset}`)}`;

  /** @type {(name: string) => Promise<Child>} */
  async function message(name) {
    const url = linkTo(`/daily/${await call("ShareDay", { five: id, name })}`);
    return [
      linkField(url.href, shareLines(heading, leads, length)),
      h(
        "div.share-name",
        h("p", t("daily.share_name", { name })),
        button(t("daily.rename"), rename, { name: "rename" }),
      ),
      h("p.field-hint", t("daily.share_help"), isLocal(url) && ` ${t("daily.share_local")}`),
    ];
  }

  /** @returns {Child} */
  function question() {
    const name = nameField();
    const send = async () => show(await message(name.value()));
    return form(t("daily.go_on"), send, name.element, h("p.field-hint", t("daily.name_help")));
  }

  /** @param {Child} body */
  function show(body) {
    sheet.update({ title, body });
    (sheet.element.querySelector("input") ?? sheet.element).focus();
  }

  const rename = () => show(question());
  const sheet = openSheet({ name: "share", title, body: null });
  const known = setting("name");
  show(known ? await message(known).catch(question) : question());
}
