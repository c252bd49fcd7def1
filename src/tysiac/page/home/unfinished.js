// The games that can be taken up again.
import { button } from "../core/controls.js";
import { h, loadStyle } from "../core/dom.js";
import { figure, language, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { seatNames } from "../core/words.js";

/** @typedef {import("../protocol.js").UnfinishedGame & {offline?: boolean}} UnfinishedGame */

export const unfinishedStyle = () => loadStyle(new URL("unfinished.css", import.meta.url));

/** @param {UnfinishedGame} game */
function standings({ names, seat, opponents, scores, started, guided }) {
  if (guided) return t("lesson.title");
  if (!started) return t("home.not_started");
  return seatNames(names, seat, opponents)
    .map((name, at) => `${name} ${figure(scores[at] ?? 0)}`)
    .join(" · ");
}

/**
 * When the game was last played, and against whom if the names do not tell.
 * @param {UnfinishedGame} game
 * @param {Intl.DateTimeFormatOptions} [more] what to add to the day and month
 */
function whenAndWho({ when, with_friends, one_phone, level, opponents }, more) {
  const date = new Date(when * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleString(language(), { day: "numeric", month: "long", year, ...more });
  if (with_friends) return `${day} · ${t("home.friends")}`;
  if (one_phone) return `${day} · ${t("phone.title")}`;
  return opponents.length > 0 ? day : `${day} · ${t(`level.name.${level}`)}`;
}

/** The first screen's big button. @param {UnfinishedGame} game */
export function resumeLink(game) {
  return h(
    "a.button.primary.big.home-resume",
    { href: `/table/${game.id}`, "data-action": "resume" },
    h("strong", t("home.resume")),
    h("small", whenAndWho(game)),
    game.offline ? h("small", t("home.offline")) : h("small.numeric", standings(game)),
  );
}

/** @param {UnfinishedGame} game */
function listed(game) {
  return h(
    "a.button.home-resume",
    { href: `/table/${game.id}`, "data-action": "resume" },
    h("strong", whenAndWho(game, { hour: "numeric", minute: "2-digit" })),
    h("small.numeric", standings(game)),
    h("small", `${t("option.label.target")} ${game.target}`),
    game.offline && h("small", t("home.offline")),
  );
}

/** A button that opens the whole list. @param {UnfinishedGame[]} games */
export function allUnfinished(games) {
  const open = () =>
    openSheet({
      name: "unfinished",
      title: t("home.unfinished"),
      body: h("div.home-games", games.map(listed)),
    });
  return button(t("home.all_unfinished", { number: games.length }), open, { name: "unfinished" });
}
