// The first question, who dealt, with the rules and the totals below it.
import { button, choice } from "../core/controls.js";
import { h, loadStyle } from "../core/dom.js";
import { figure, t } from "../core/i18n.js";
import { book } from "../core/rule-book.js";
import { openSheet } from "../core/sheet.js";
import { rulesChooser } from "../house-rules/chooser.js";
import { completed } from "../house-rules/sets.js";
import { NOTHING, startFields } from "../pad/forms/start.js";
import { NEW_GAME } from "./model.js";
import { namesAt, objectionText, placesAt } from "./words.js";

/** @typedef {import("./model.js").AskModel} AskModel */
/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * @param {AskModel} model
 * @param {Rules} rules
 */
function gameSoFar({ kept: { setup } }, { players }) {
  const start = Array.from({ length: players }, (_, seat) => ({
    ...NOTHING,
    ...setup.start[seat],
  }));
  return { start, deals_before: setup.deals_before, golden_made: setup.golden_made };
}

/** @type {(model: AskModel, rules: Rules) => Promise<void>} */
async function openTotals(model, rules) {
  await loadStyle(new URL("../pad/pad.css", import.meta.url));
  const typed = { rules, ...gameSoFar(model, rules) };
  const save = () => {
    const { start, deals_before, golden_made } = typed;
    model.setUp({ start, deals_before, golden_made });
  };
  const contents = () => ({
    title: t("ask.totals"),
    body: h(
      "div.pad-form.pad-start",
      { oninput: save, onchange: save },
      ...startFields(namesAt(rules.players), typed, () => sheet.update(contents())),
    ),
    actions: [
      {
        label: t("ask.clear_totals"),
        name: "clear",
        onPress: () => model.setUp({ ...NEW_GAME, rules: model.kept.setup.rules }),
      },
      { label: t("app.done"), name: "done", primary: true },
    ],
  });
  const sheet = openSheet({ name: "totals", ...contents() });
}

/** @type {(model: AskModel, rules: Rules) => HTMLElement} */
function totalsButton(model, rules) {
  const totals = gameSoFar(model, rules).start.map(({ total }) => total);
  const number = model.kept.setup.deals_before + 1;
  const details = [
    totals.some(Boolean) ? totals.map(figure).join(" · ") : t("ask.totals_optional"),
    // The first deals of such a game have no auction.
    rules.golden_round && t("ask.deal_number", { number }),
  ];
  return h(
    "button.button.ask-totals",
    { type: "button", "data-action": "totals", onclick: () => openTotals(model, rules) },
    t("ask.totals"),
    h("small", details.filter(Boolean).join(", ")),
  );
}

/**
 * @param {AskModel} model
 * @param {Rules} usual the rules that the player's own games start from
 */
export function startView(model, usual) {
  const { setup, left } = model.kept;
  const rules = setup.rules ? completed(setup.rules) : usual;
  const names = namesAt(rules.players);
  const change = (/** @type {Rules} */ next) => model.setUp({ rules: next });
  const dealers = ["me", ...placesAt(rules.players)].map((place, dealer) =>
    h(
      "button.button",
      {
        type: "button",
        ".primary": dealer === setup.dealer,
        "data-action": `dealer-${dealer}`,
        "data-place": place,
        onclick: () => model.begin({ rules, dealer, ...gameSoFar(model, rules) }),
      },
      dealer === 0 ? t("ask.me") : names[dealer],
    ),
  );
  return h(
    "div.ask-start",
    h("p.soft", t("ask.intro")),
    h("h2", { id: "question" }, t("ask.who_dealt")),
    h("div.ask-dealers", { role: "group", "aria-labelledby": "question" }, dealers),
    h(
      "p.ask-fault",
      { role: "alert" },
      model.objection ? objectionText(model.objection, names) : null,
    ),
    left && button(t("ask.go_back"), () => model.undo(), { icon: "undo", name: "undo" }),
    choice({
      name: "players",
      label: t("option.label.players"),
      value: rules.players,
      options: book.options.players.values.map((value) => ({
        value: Number(value),
        label: String(value),
      })),
      onChange: (players) => change({ ...rules, players }),
    }),
    rulesChooser(rules, change, () => model.changed.tell()),
    totalsButton(model, rules),
  );
}
