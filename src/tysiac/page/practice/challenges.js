// The player's challenges: a new one, a pasted link, and those begun. `?id=` opens one of them.
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { form, styled } from "../friends/parts.js";
import { chosenRules } from "../house-rules/chosen.js";
import { showChallenge } from "./challenge.js";
import { dayOf, dayText } from "./days.js";
import { pasteForm } from "./paste.js";
import { rulesButton } from "./rules-button.js";

/** @param {import("../protocol.js").ListedChallenge} challenge */
function listed({ id, when, deals, done, total, rivals }) {
  const day = dayText(dayOf(new Date(when * 1000)));
  return h(
    "li",
    h(
      "a",
      { href: `/challenge?id=${id}` },
      h(
        "span",
        day,
        rivals.map((name) => [" · ", h("bdi", name)]),
      ),
      h("b.numeric", done ? signed(total) : `${deals}/5`),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { query, signal }) {
  const five = query.get("id");
  if (five) return showChallenge(root, call("GetFive", { five }, signal), signal);
  const [challenges, rules] = await Promise.all([
    call("GetChallenges", {}, signal),
    chosenRules(),
    styled(),
  ]);
  async function begin() {
    const { id } = await call("NewChallenge", { rules });
    navigate(`/challenge?id=${id}`);
  }
  screen(
    root,
    { title: t("challenge.title"), back: "/daily" },
    h(
      "div.practice",
      h("p", t("challenge.intro")),
      rulesButton(rules),
      form(t("challenge.new"), begin),
      challenges.length > 0 && [
        h("h2", t("challenge.yours")),
        h("ul.practice-list", challenges.map(listed)),
      ],
      pasteForm(),
    ),
  );
}
