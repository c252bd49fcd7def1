// The small sheets about one set of rules: naming it, renaming or deleting it, and its link.
import { call, refusedWith } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { isLocal, linkField, linkTo } from "../core/link-field.js";
import { book } from "../core/rule-book.js";
import { setSetting, setting } from "../core/settings/settings.js";
import { confirmSheet, openSheet } from "../core/sheet.js";
import { LONGEST_NAME, queryOf, rulesOfPasted } from "./link.js";
import { rulesName } from "./summary.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/** @typedef {(text: string) => Promise<boolean>} Step gives whether the sheet is done with */

/**
 * A sheet that asks for one line, and stays open with it if that is refused.
 * @param {{name: string, title: string, label: string, hint: string, value?: string, longest?: number}} words
 * @param {{label: string, step: Step}} send
 * @param {Step} [remove]
 */
function askForLine({ name, title, label, hint, value = "", longest }, send, remove) {
  const input = h("input", { type: "text", value, maxlength: longest, autocomplete: "off" });
  const problem = h("p.rules-problem", { role: "alert" });
  let busy = false;
  /** @param {Step} step */
  async function attempt(step) {
    if (busy) return;
    busy = true;
    fill(problem);
    try {
      if (await step(input.value)) sheet.close();
    } catch (error) {
      fill(problem, errorText(error));
    }
    busy = false;
  }
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(send.step);
  }
  const body = h(
    "form.rules-line",
    { onsubmit },
    h("label", label, input),
    h("p.field-hint", hint),
    problem,
    h(
      "div.actions",
      remove &&
        button(t("sets.delete"), () => attempt(remove), { icon: "trash", name: "delete-set" }),
      h("button.button.primary", { "data-action": "submit" }, send.label),
    ),
  );
  const sheet = openSheet({ name, title, body });
  if (!value) input.focus();
}

/** @param {string} value */
const nameWords = (value) => ({ label: t("sets.name"), value, longest: LONGEST_NAME });

/**
 * Asks for a name, and keeps the rules under it. Another set's name is taken only if the player agrees.
 * @param {Rules} rules
 * @param {string} offered
 * @param {(name: string) => unknown} onKept
 */
export function openKeep(rules, offered, onKept) {
  /** @type {(name: string, replace?: boolean) => Promise<boolean>} */
  async function step(name, replace = false) {
    try {
      const kept = await call("KeepRules", { name, rules, replace });
      book.sets = kept.sets;
      setSetting("ruleSet", kept.name);
      onKept(kept.name);
      return true;
    } catch (error) {
      if (!refusedWith(error, "sets.name_taken")) throw error;
    }
    const yes = t("sets.replace");
    const agreed = await confirmSheet({ title: yes, text: t("sets.replace_help", { name }), yes });
    return agreed && step(name, true);
  }
  askForLine(
    {
      name: "keep-rules",
      title: t("sets.keep_title"),
      hint: t("sets.keep_help"),
      ...nameWords(offered),
    },
    { label: t("sets.keep"), step },
  );
}

/**
 * @param {string} name
 * @param {() => unknown} onChange
 */
export function openRename(name, onChange) {
  /** @param {import("../protocol.js").KeptSets} kept */
  function take(kept) {
    book.sets = kept.sets;
    if (setting("ruleSet") === name) setSetting("ruleSet", kept.name);
    onChange();
    return true;
  }
  async function remove() {
    const yes = t("sets.delete");
    const agreed = await confirmSheet({ title: yes, text: t("sets.delete_help", { name }), yes });
    return agreed && take(await call("DeleteRules", { name }));
  }
  askForLine(
    {
      name: "rename-rules",
      title: t("sets.edit_title"),
      hint: t("sets.edit_help"),
      ...nameWords(name),
    },
    { label: t("sets.rename"), step: async (to) => take(await call("RenameRules", { name, to })) },
    remove,
  );
}

/** @type {(rules: Rules, name?: string) => void} */
export function openLink(rules, name) {
  const url = new URL(`?${queryOf(rules, name)}`, linkTo("/"));
  openSheet({
    name: "rules-link",
    title: t("sets.send_title"),
    body: h(
      "div.rules-line",
      h("strong", rulesName(rules)),
      linkField(url.href),
      h("p.field-hint", isLocal(url) ? t("sets.send_local") : t("sets.send_help")),
    ),
  });
}

/**
 * Reads a link that was made at any address. A game on a home screen can get one no other way.
 * @param {(set: {rules: Rules, name: string}) => unknown} onRead
 */
export function openPaste(onRead) {
  /** @type {Step} */
  async function step(text) {
    onRead(await rulesOfPasted(text));
    return true;
  }
  askForLine(
    {
      name: "paste-rules",
      title: t("sets.paste"),
      label: t("friends.link"),
      hint: t("sets.paste_help"),
    },
    { label: t("sets.use"), step },
  );
}
