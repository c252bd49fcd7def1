// What the opponent who learns has noticed of the player, and the way to make her forget.
import { icon } from "../art/icons.js";
import { phraseView } from "../coach/phrase.js";
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { confirmSheet } from "../core/sheet.js";
import { wayBackFinder } from "../core/way-back.js";
import { LEARNER } from "../opponents/cast.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";

/** @typedef {import("../protocol.js").Noticed} Noticed */

const wayBack = wayBackFinder("/", /^\/(themes|review|puzzles)\//);

/** @param {Noticed} noticed */
function herWords({ watched, forgotten, habits }) {
  if (watched === 0) return t(forgotten ? "learner.forgotten" : "learner.none");
  const found = t(habits.length > 0 ? "learner.some" : "learner.nothing");
  return `${t("learner.watched", { count: watched })} ${found}`;
}

/** @param {import("../protocol.js").NoticedHabit} habit */
function habitView({ title, count, example, theme, game, deal, ply }) {
  const review = `/review/${game}?from=noticed&deal=${deal}&move=${ply + 1}`;
  const lesson = t("learner.lesson", { theme: t(`theme.${theme}`) });
  return h(
    "li",
    h("h2", phraseView(title, [])),
    h("p", phraseView(count, [])),
    h("p", phraseView(example, [])),
    h(
      "div.noticed-links",
      h("a", { href: review, "data-action": "see" }, icon("eye"), t("learner.see")),
      h("a", { href: `/themes/${theme}`, "data-action": "theme" }, icon("book"), lesson),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const styles = ["./noticed.css", "../coach/advice.css"];
  await Promise.all(styles.map((name) => loadStyle(new URL(name, import.meta.url))));
  const name = opponentName(LEARNER);
  const words = h("p", { role: "status" }, t("learner.reading"));
  const habits = h("ul.noticed-habits", { hidden: true });
  const onPress = () => forget().catch((error) => signal.aborted || complain(error));
  const forgetButton = button(t("learner.forget"), onPress, { name: "forget" });
  let asked = 0;

  async function ask() {
    const mine = ++asked;
    const noticed = await call("GetNoticed", {}, signal);
    if (mine !== asked) return; // She has been made to forget meanwhile.
    fill(words, herWords(noticed));
    fill(habits, noticed.habits.map(habitView));
    habits.hidden = noticed.habits.length === 0;
    forgetButton.hidden = noticed.watched === 0;
  }

  async function forget() {
    const title = t("learner.forget_ask", { name });
    const yes = t("learner.forget");
    if (!(await confirmSheet({ title, text: t("learner.forget_text"), yes }))) return;
    await call("Forget", {});
    await ask();
    root.focus();
  }

  const article = h(
    "article.noticed",
    h("div.noticed-speaker", opponentPortrait(LEARNER), words),
    habits,
    h("h2.group-title", t("learner.how", { name })),
    h("p", t("learner.uses")),
    h("p", t("learner.where")),
    forgetButton,
  );
  screen(root, { title: t("learner.title", { name }), back: wayBack() }, article);
  await ask();
}
