// The form that changes the house rules: a search, whole rules by name, and the options in groups.
import { fill, firstOf, h, loadStyle } from "../core/dom.js";
import { catalogueOf, LANGUAGES, language, t } from "../core/i18n.js";
import { book, loadRuleBook } from "../core/rule-book.js";
import { foundOptions, optionGroups } from "./fields.js";
import { groups } from "./groups.js";
import { nearestPreset } from "./presets.js";
import { search, searchIndex } from "./search.js";
import { completed, notePick, playAlike } from "./sets.js";
import { wholeRules } from "./whole-rules.js";

/** @typedef {import("../protocol.js").Rules} Rules */

const LONGEST_SEARCH = 80;

export const formStyle = () => loadStyle(new URL("form.css", import.meta.url));

/**
 * Redraws a form in a sheet, and keeps a part where it was though the text above it grows.
 * @param {HTMLElement} form
 * @param {string} selector
 * @param {() => unknown} draw
 */
function keepingPlace(form, selector, draw) {
  const top = () => form.querySelector(selector)?.getBoundingClientRect().top ?? 0;
  const before = top();
  draw();
  form.closest(".sheet-body")?.scrollBy(0, top() - before);
}

/** @param {string[]} languages the player's first; one that cannot be fetched is left out */
async function indexOf(languages) {
  const catalogues = await Promise.all(
    languages.map((code) => catalogueOf(code).catch(() => ({}))),
  );
  return searchIndex(
    groups().flatMap(({ names }) => names),
    catalogues,
  );
}

/**
 * @param {Rules} start
 * @param {(rules: Rules) => unknown} onChange
 * @param {{fixedPlayers?: boolean}} [limits] for a screen that has already asked who plays
 */
export async function rulesForm(start, onChange, { fixedPlayers = false } = {}) {
  await Promise.all([loadRuleBook(), formStyle()]);
  const form = h("div.rules-form");
  let rules = completed(start);
  let base = nearestPreset(rules).name;
  /** @type {Set<string>} */
  const open = new Set();
  let index = await indexOf([language()]);
  let allLanguages = false;
  let typed = "";
  /** @type {Set<string>} */
  let needed = new Set();

  /** @type {import("./whole-rules.js").Picking["pick"]} */
  function pick(picked) {
    notePick(rules, picked.name);
    rules = fixedPlayers ? { ...picked.rules, players: rules.players } : picked.rules;
    base = picked.base ?? nearestPreset(rules).name;
    update();
  }

  /** @type {import("./fields.js").Editing["change"]} */
  function change(name, value) {
    rules = { ...rules, [name]: value };
    base = Object.keys(book.presets).find((each) => playAlike(book.presets[each], rules)) ?? base;
    keepingPlace(form, `[data-option="${name}"]`, update);
    // The button that undoes a change goes away with it.
    if (document.activeElement === document.body) {
      firstOf(form, `[data-option="${name}"] :is(input:checked, .switch, select)`)?.focus();
    }
  }

  function update() {
    draw();
    onChange(rules);
  }

  /** @param {string} group */
  function toggle(group) {
    if (!open.delete(group)) open.add(group);
    draw();
    if (open.has(group)) {
      form.querySelector(`[data-group="${group}"]`)?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {{target: HTMLInputElement}} event */
  async function oninput({ target }) {
    typed = target.value.trim();
    needed = new Set();
    draw();
    if (allLanguages) return;
    allLanguages = true;
    index = await indexOf([...new Set([language(), ...Object.keys(LANGUAGES)])]);
    draw();
  }

  function draw() {
    const editing = { rules, base, change, fixed: fixedPlayers ? ["players"] : [] };
    const found = typed ? search(index, typed).filter((name) => !editing.fixed.includes(name)) : [];
    fill(
      form,
      h("input.rules-search", {
        type: "search",
        maxlength: LONGEST_SEARCH,
        autocomplete: "off",
        "aria-label": t("house.search"),
        placeholder: t("house.search_example"),
        oninput,
        // On the score pad this lies inside a form, which Enter would send.
        onkeydown: (event) => void (event.key === "Enter" && event.preventDefault()),
      }),
      h(
        "p.field-hint.rules-count",
        { role: "status" },
        typed &&
          (found.length > 0 ? t("house.found", { number: found.length }) : t("house.not_found")),
      ),
      typed
        ? h("div.rules-found", foundOptions(found, editing, needed))
        : [
            ...wholeRules({ rules, base, pick, redraw: update }),
            h("div", optionGroups(editing, open, toggle)),
          ],
    );
  }

  draw();
  return form;
}
