// House rules: the remembered choice, the form that changes it, and a list of the rules in force.
import { api } from "./api.js";
import { freshId, keepingFocus, menuChoice, toggle } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { setting } from "./settings.js";

/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {{options: Record<string, any[]>, presets: Record<string, Rules>}} RuleBook */

const GROUPS = {
  game: ["players", "target", "rounding", "sitter_scores", "golden_round"],
  bidding: ["bid_step", "bid_limit", "forced_opening", "jump_bids", "dark_bid"],
  musik: ["hide_musik_at_100", "open_gifts", "concede"],
  play: ["head_trick", "trumping", "first_lead_marriage", "ace_marriage"],
  barrel: ["last_stretch", "barrel_attempts", "barrel_holds", "barrel_knock_off", "barrel_resets"],
  fines: ["bolts", "reset_555"],
  redeals: ["four_nines", "poor_musik", "weak_hand"],
};

/** A preset says how a family plays, not how many sit down or for how long. */
const OUTSIDE_PRESETS = ["players", "target"];

/** @type {RuleBook | undefined} */
let book;

/** @param {RuleBook} [fetched] saves the request when the caller has the server's answer */
export async function ruleBook(fetched) {
  book = fetched ?? book ?? (await api("/api/home"));
  return /** @type {RuleBook} */ (book);
}

/** The last choice, with the standard value for any option that it lacks. */
export async function chosenRules() {
  const { options, presets } = await ruleBook();
  const kept = Object.entries(setting("rules") ?? {}).filter(([name, value]) =>
    options[name]?.includes(value),
  );
  return /** @type {Rules} */ ({ ...presets.standard, ...Object.fromEntries(kept) });
}

/**
 * @param {Rules} rules
 * @param {RuleBook} from
 */
export function presetOf(rules, { presets }) {
  const found = Object.entries(presets).find(([, preset]) =>
    Object.keys(preset).every(
      (name) => OUTSIDE_PRESETS.includes(name) || preset[name] === rules[name],
    ),
  );
  return found?.[0] ?? "custom";
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Rules} rules
 */
function valueText(name, value, rules) {
  if (typeof value === "boolean") return value ? t("option.value.yes") : t("option.value.no");
  // Families know a barrel by where it starts: 800, or 880.
  if (name === "last_stretch" && value && rules.target >= 1000) {
    return t("house.barrel_from", { total: 1000 - Number(value) });
  }
  return t(`option.value.${name}.${value}`);
}

/**
 * Whether an option does anything under these rules.
 * @param {string} name
 * @param {Rules} rules
 */
function applies(name, rules) {
  if (name === "sitter_scores") return rules.players === 4;
  return !name.startsWith("barrel_") || rules.last_stretch !== 0;
}

/**
 * @param {string} name
 * @param {Rules} rules
 * @param {RuleBook} from
 * @param {(changes: Partial<Rules>) => unknown} change
 */
function optionField(name, rules, { options }, change) {
  const field = {
    name,
    label: t(`option.label.${name}`),
    hint: t(`option.help.${name}`),
    value: rules[name],
    onChange: (/** @type {unknown} */ value) => change({ [name]: value }),
  };
  if (typeof field.value === "boolean") return toggle(field);
  const values = (options[name] ?? []).map((value) => ({
    value,
    label: valueText(name, value, rules),
  }));
  return menuChoice({ ...field, options: values });
}

/**
 * @param {Rules} rules
 * @param {RuleBook} from
 * @param {(changes: Partial<Rules>) => unknown} change
 */
function presetField(rules, from, change) {
  const group = freshId("preset");
  const chosen = presetOf(rules, from);
  return h(
    "fieldset.presets",
    { "data-field": "preset" },
    h("legend.visually-hidden", t("house.presets")),
    Object.entries(from.presets).map(([name, preset]) =>
      h(
        "label.preset",
        h("input", {
          type: "radio",
          name: group,
          value: name,
          checked: name === chosen,
          onchange: () => change({ ...preset, players: rules.players, target: rules.target }),
        }),
        h("strong", t(`option.preset.${name}`)),
        h("span.field-hint", t(`option.preset_help.${name}`)),
      ),
    ),
  );
}

/**
 * The presets, then every option in its group.
 * @param {Rules} start
 * @param {(rules: Rules) => unknown} onChange
 */
export async function rulesPicker(start, onChange) {
  const from = await ruleBook();
  const form = h("div.rules-picker");
  let rules = start;

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    rules = /** @type {Rules} */ ({ ...rules, ...changes });
    keepingFocus(form, draw);
    onChange(rules);
  }

  function draw() {
    const groups = Object.entries(GROUPS).map(([group, names]) => [
      h("h3.group-title", t(`option.group.${group}`)),
      names
        .filter((name) => applies(name, rules))
        .map((name) => optionField(name, rules, from, change)),
    ]);
    fill(form, presetField(rules, from, change), groups);
  }

  draw();
  return form;
}

/**
 * The preset's name, and each way in which these rules differ from the standard game.
 * @param {Rules} rules
 */
export async function rulesInForce(rules) {
  const from = await ruleBook();
  const preset = presetOf(rules, from);
  const listed = Object.values(GROUPS)
    .flat()
    .filter((name) => applies(name, rules))
    .filter(
      (name) => OUTSIDE_PRESETS.includes(name) || rules[name] !== from.presets.standard?.[name],
    );
  return h(
    "div.rules-in-force",
    h("p", h("strong", t("house.named", { preset: t(`option.preset.${preset}`) }))),
    preset === "standard" && h("p.field-hint", t("option.preset_help.standard")),
    h(
      "dl",
      listed.map((name) =>
        h(
          "div",
          h("dt", t(`option.label.${name}`)),
          h("dd.rule-value", valueText(name, rules[name], rules)),
          !OUTSIDE_PRESETS.includes(name) && h("dd.field-hint", t(`option.help.${name}`)),
        ),
      ),
    ),
  );
}
