// The rules page: the rules in force, then advice, questions and the game's origin.
import { icon } from "../art/icons.js";
import { divider } from "../art/ornament.js";
import { call } from "../core/api.js";
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { ruleNumbers } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { chosenRules } from "../house-rules/chosen.js";
import { rulesOfQuery } from "../house-rules/link.js";
import { rulesInForce, rulesName } from "../house-rules/summary.js";
import { chapters } from "./chapters.js";
import { FIGURES } from "./figures.js";
import { addPrintedSheet } from "./print.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/** @typedef {{name: string, body: import("../core/dom.js").Child}} Chapter */

/** Each piece of advice, and the theme whose page shows it. */
const TIPS = {
  count: "count_before_bidding",
  cash: "cash_aces",
  void: "half_marriage",
  remember: "draw_trumps",
};
const MISTAKES = {
  hope: "count_before_bidding",
  ten: "guard_ten",
  split: "keep_marriage",
  timid: "count_before_raising",
};
const QUESTIONS = ["dimmed", "nothing", "undeclared", "length", "family"];

/**
 * The chapters that follow the rules themselves.
 * @param {Rules} rules
 * @returns {Chapter[]}
 */
function advice(rules) {
  const tips = rules.players === 2 ? TIPS : { ...TIPS, partner: "feed_partner" };
  /** @type {(text: string, theme: string) => HTMLElement} */
  const linked = (text, theme) => {
    const lesson = `${t("advice.theme")} ${t(`theme.${theme}`)}`;
    return h("div", text, h("a.learn-link", { href: `/themes/${theme}` }, lesson));
  };
  /** @param {string} name */
  const question = (name) =>
    h("details", h("summary", t(`rules.question.${name}`)), h("p", t(`rules.answer.${name}`)));
  return [
    {
      name: "tips",
      body: [
        h(
          "ul.learn-list.good",
          Object.entries(tips).map(([tip, theme]) =>
            h("li", icon("hint"), linked(t(`rules.tip.${tip}`), theme)),
          ),
        ),
        h("a.learn-link", { href: "/themes" }, icon("book"), t("themes.all")),
      ],
    },
    {
      name: "mistakes",
      body: h(
        "ul.learn-list.bad",
        Object.entries(MISTAKES).map(([slip, theme]) =>
          h("li", icon("warning"), linked(t(`rules.mistake.${slip}`), theme)),
        ),
      ),
    },
    {
      name: "questions",
      body: [
        ...QUESTIONS.map(question),
        h("a.learn-link", { href: "/trust" }, icon("shield"), t("trust.title")),
      ],
    },
    { name: "origin", body: [h("p", t("rules.text.origin")), h("p", t("rules.text.today"))] },
  ];
}

/**
 * The rules of the table or the set that the address names, or else the player's own.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<{rules: Rules, name?: string}>}
 */
async function rulesAsked(query, signal) {
  const id = query.get("table");
  const { table } = id ? await call("GetTable", { table: id }, signal) : {};
  const set = table ? { rules: table.rules } : await rulesOfQuery(query);
  return set ?? { rules: await chosenRules() };
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { query, signal }) {
  const id = encodeURIComponent(query.get("table") ?? "");
  const [{ rules, name: setName }] = await Promise.all([
    rulesAsked(query, signal),
    loadStyle(new URL("./learn.css", import.meta.url)),
    loadStyle(new URL("./print.css", import.meta.url)),
  ]);
  const summary = await rulesInForce(rules);
  const stated = chapters(rules);
  const inForce = stated.map(({ name, paragraphs }) => ({
    name,
    body: paragraphs.map(({ name, text }) => [
      h("p", text),
      FIGURES[name.replace(/\..*/, "")]?.(rules),
    ]),
  }));
  const all = [...inForce, ...advice(rules)];
  const named = t("house.named", { preset: setName || rulesName(rules) });
  /** @param {Chapter} chapter */
  const section = ({ name, body }) =>
    h("section", { id: name }, h("h2", t(`rules.chapter.${name}`)), body);
  screen(
    root,
    { title: t("rules.title"), back: id ? `/table/${id}` : "/" },
    h(
      "article.learn",
      divider(),
      Boolean(setName) && h("p.learn-lead", h("strong", named)),
      h("p.learn-lead", t("rules.intro", ruleNumbers(rules))),
      h(
        "p.learn-lead.learn-buttons",
        !id &&
          h("a.button.primary", { href: "/learn/basics/deal" }, icon("learn"), t("rules.lesson")),
        h(
          "button.button",
          { type: "button", "data-action": "print", onclick: () => print() },
          icon("print"),
          t("rules.print"),
        ),
      ),
      h("details", h("summary", t("rules.in_force")), summary),
      h(
        "nav.learn-contents",
        { "aria-label": t("rules.contents") },
        all.map(({ name }) => h("a.button", { href: `#${name}` }, t(`rules.chapter.${name}`))),
      ),
      all.map(section),
      divider(),
    ),
  );
  addPrintedSheet(root, `${t("app.name")} · ${named}`, stated);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
