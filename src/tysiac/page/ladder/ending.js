// The end of a match on the ladder: who won, and where to go from here.
import { portrait } from "../art/people/portraits.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";
import { standingText } from "../practice/results.js";

/** @type {(opponent: string, lead: number) => HTMLElement} */
function verdict(opponent, lead) {
  const outcome = ["lost", "tied", "won"][Math.sign(lead) + 1];
  return h(
    "div.ladder-verdict",
    { "data-outcome": outcome, role: "status" },
    lead > 0 ? portrait(null) : opponentPortrait(opponent),
    h("h2", t(`ladder.${outcome}`, { name: opponentName(opponent) })),
    h("p", lead === 0 ? t("ladder.tie_help") : standingText(lead)),
  );
}

/**
 * @param {string} opponent
 * @param {number[]} leads the player's, deal by deal
 * @param {string | undefined} next who stands on the rung above
 * @param {() => unknown} playAgain
 */
export function matchEnding(opponent, leads, next, playAgain) {
  const lead = leads.reduce((sum, each) => sum + each, 0);
  const climb =
    lead > 0 &&
    next &&
    h(
      "a.button.primary",
      { href: `/ladder/${next}`, "data-action": "next-rung" },
      t("ladder.next", { name: opponentName(next) }),
    );
  return [
    verdict(opponent, lead),
    lead > 0 && !next && h("p", t("ladder.top")),
    climb || button(t("ladder.again"), playAgain, { primary: true, name: "again" }),
    h(
      "div.ladder-ways",
      h("a.button", { href: "/ladder", "data-action": "ladder" }, t("ladder.title")),
      h("a.button", { href: "/learn", "data-action": "course" }, t("ladder.to_course")),
    ),
  ];
}
