// An opponent's card: who they are, how strong, their habit, and the player's record against them.
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { LEARNER } from "./cast.js";
import { levelName, opponentName, opponentPortrait } from "./people.js";

export const opponentStyle = () => loadStyle(new URL("./opponents.css", import.meta.url));

/** @param {boolean} learning */
const learnerLine = (learning) =>
  learning
    ? h("a.opponent-learning", { href: "/noticed", "data-action": "noticed" }, t("learner.link"))
    : h("p.opponent-learning.soft", t("learner.not_here"));

/**
 * Await `opponentStyle` first.
 * @param {import("../protocol.js").Opponent} opponent
 * @param {boolean} learning whether the one who learns would use the player's deals here
 */
export function opponentCard({ id, rating, margin, games, won }, learning) {
  const level = levelName(id);
  return h(
    "div.opponent-card",
    { key: id, "data-opponent": id },
    opponentPortrait(id),
    h(
      "div.opponent-facts",
      h("p", h("strong.opponent-name", opponentName(id)), level && [" ", h("span.soft", level)]),
      h("p.numeric", t("opponent.rating", { rating, margin })),
      h("p.soft", games > 0 ? t("opponent.record", { won, games }) : t("opponent.no_games")),
    ),
    h("p.opponent-habit", h("b", t(`habit.${id}`)), " ", t(`habit.use.${id}`)),
    id === LEARNER && learnerLine(learning),
  );
}
