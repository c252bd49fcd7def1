// The rules page: the rules in force, then advice, questions and the game's origin.
import { icon } from "../art/icons.js";
import { divider } from "../art/ornament.js";
import { api } from "../core/api.js";
import { h, loadStyle } from "../core/dom.js";
import { chosenRules, rulesInForce } from "../core/house-rules.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { chapters, numbers } from "./chapters.js";
import { FIGURES } from "./figures.js";

/** @typedef {import("../core/types.js").Rules} Rules */
/** @typedef {{name: string, body: import("../core/dom.js").Child}} Chapter */

const TIPS = ["count", "cash", "void", "remember"];
const MISTAKES = ["hope", "ten", "split", "timid"];
const QUESTIONS = ["dimmed", "nothing", "undeclared", "length", "family"];

/**
 * @param {Rules} rules
 * @returns {Chapter[]}
 */
function contents(rules) {
  const quoted = numbers(rules);
  /** @param {string} name */
  const paragraph = (name) => [
    h("p", t(`rules.text.${name}`, quoted)),
    FIGURES[name.replace(/\..*/, "")]?.(rules),
  ];
  const tips = rules.players === 2 ? TIPS : [...TIPS, "partner"];
  /** @param {string} name */
  const question = (name) =>
    h("details", h("summary", t(`rules.question.${name}`)), h("p", t(`rules.answer.${name}`)));
  return [
    ...chapters(rules).map(({ name, paragraphs }) => ({
      name,
      body: paragraphs.flatMap(paragraph),
    })),
    {
      name: "tips",
      body: h(
        "ul.learn-list.good",
        tips.map((tip) => h("li", icon("hint"), t(`rules.tip.${tip}`))),
      ),
    },
    {
      name: "mistakes",
      body: h(
        "ul.learn-list.bad",
        MISTAKES.map((slip) => h("li", icon("warning"), t(`rules.mistake.${slip}`))),
      ),
    },
    {
      name: "questions",
      body: [
        ...QUESTIONS.map(question),
        h("a.learn-link", { href: "/trust" }, icon("shield"), t("trust.title")),
      ],
    },
    { name: "origin", body: ["origin", "today"].flatMap(paragraph) },
  ];
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { query, signal }) {
  const id = encodeURIComponent(query.get("table") ?? "");
  const [rules] = await Promise.all([
    id ? api(`/api/tables/${id}`, { signal }).then((state) => state.table.rules) : chosenRules(),
    loadStyle(new URL("./learn.css", import.meta.url)),
  ]);
  const summary = await rulesInForce(rules);
  const all = contents(rules);
  screen(
    root,
    { title: t("rules.title"), back: id ? `/table/${id}` : "/" },
    h(
      "article.learn",
      divider(),
      h("p.learn-lead", t("rules.intro", numbers(rules))),
      !id &&
        h(
          "p.learn-lead",
          h("a.button.primary", { href: "/learn" }, icon("learn"), t("rules.lesson")),
        ),
      h("details", h("summary", t("rules.in_force")), summary),
      h(
        "nav.learn-contents",
        { "aria-label": t("rules.contents") },
        all.map(({ name }) => h("a.button", { href: `#${name}` }, t(`rules.chapter.${name}`))),
      ),
      all.map(({ name, body }) =>
        h("section", { id: name }, h("h2", t(`rules.chapter.${name}`)), body),
      ),
      divider(),
    ),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
