// Find my rules: one question at a time, and then the rules that fit.
import { divider } from "../art/ornament.js";
import { button } from "../core/controls.js";
import { fill, firstOf, h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { optionHelp } from "../core/option-words.js";
import { book, ruleNumbers } from "../core/rule-book.js";
import { openSheet } from "../core/sheet.js";
import { presetFor, presetOfLanguage } from "./presets.js";
import { QUESTIONS, rulesFound } from "./questions.js";
import { optionList, presetName } from "./summary.js";

/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * @param {Rules} current
 * @param {(rules: Rules, preset: string) => unknown} onFound
 */
export function openFinder(current, onFound) {
  /** @type {(string | null)[]} */
  const given = [];
  const body = h("div.finder");
  const sheet = openSheet({ name: "finder", title: t("finder.title"), body });

  /** The second half of a double-click must not answer the next question. @param {() => unknown} step */
  const once = (step) => (/** @type {MouseEvent} */ event) => {
    if (event.detail <= 1) step();
  };
  /** @param {string | null} chosen */
  const answer = (chosen) =>
    once(() => {
      given.push(chosen);
      draw();
    });

  function back() {
    given.pop();
    draw();
  }

  const found = () => rulesFound(given, current, presetOfLanguage(language()));

  function use() {
    const { preset, rules } = found();
    sheet.close();
    onFound(rules, preset);
  }

  /** @param {import("./questions.js").Question} question */
  function ask({ name, answers, explained }) {
    const worded = Object.entries(answers).map(([key, options]) => {
      const rules = { ...presetFor(book.presets.standard, current), ...options };
      return { key, rules, label: t(`finder.answer.${name}.${key}`, ruleNumbers(rules)) };
    });
    // In a game to 500, two answers can come to the same.
    const distinct = worded.filter(
      (one) => one === worded.find(({ label }) => label === one.label),
    );
    return [
      h("p.field-hint", t("finder.progress", { number: given.length + 1, all: QUESTIONS.length })),
      h("h3", { tabindex: -1 }, t(`finder.question.${name}`)),
      distinct.map(({ key, rules, label }) =>
        h(
          "button.button.finder-answer",
          { type: "button", "data-action": `answer-${key}`, onclick: answer(key) },
          label,
          explained && key !== "no" && h("small", optionHelp(explained, rules)),
        ),
      ),
    ];
  }

  function result() {
    const { preset, rules, changes } = found();
    const numbers = ruleNumbers(presetFor(book.presets[preset], rules));
    return [
      divider(),
      h("h3", { tabindex: -1 }, t("house.named", { preset: presetName(rules, preset) })),
      h("p", t(`option.preset_help.${preset}`, numbers)),
      changes.length > 0 &&
        h(
          "div.rules-in-force.rule-changes",
          h("h4.group-title", t("finder.changes")),
          optionList(changes, rules),
        ),
      h("p.field-hint", t("finder.afterwards")),
    ];
  }

  function draw() {
    const question = QUESTIONS[given.length];
    fill(
      body,
      ...(question ? ask(question) : result()),
      h(
        "div.finder-steps",
        given.length > 0 &&
          button(t("app.back"), back, { quiet: true, icon: "back", name: "previous" }),
        question
          ? button(t("finder.unsure"), answer(null), { name: "unsure" })
          : button(t("sets.use"), once(use), { primary: true, name: "use-rules" }),
      ),
    );
    firstOf(body, "h3")?.focus({ preventScroll: true });
    body.parentElement?.scrollTo(0, 0);
  }

  draw();
}
