// The counting drill's door: what it asks, and a button that deals.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { screen } from "../core/screen.js";
import { chosenRules } from "../house-rules/chosen.js";
import { chosenOpponents } from "../opponents/chosen.js";
import { dealDrill } from "./start.js";

needStyle(new URL("./drill.css", import.meta.url));

/** Each question, and the message that says how to count for it. */
const TOPICS = [
  ["trumps", "trumps"],
  ["10", "high"],
  ["needs", "needs"],
];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const rules = await chosenRules();
  const start = () => dealDrill({ rules, opponents: chosenOpponents(rules.players) }, signal);
  const topics = TOPICS.map(([question, topic]) => [
    h("dt", t(`drill.ask.${question}`)),
    h("dd", t(`drill.means.${topic}`)),
  ]);
  screen(
    root,
    { title: t("drill.title"), back: "/learn" },
    h(
      "div.drill",
      h("p", t("drill.intro")),
      h("dl", topics),
      rules.players === 2 && h("p", t("drill.two_players")),
      button(t("drill.start"), start, { primary: true, name: "start-drill" }),
      h("p.field-hint", t("drill.fine_print")),
    ),
  );
}
