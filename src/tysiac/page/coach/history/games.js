// The list of past games and imported records.
import { icon } from "../../art/icons.js";
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { ON_DEVICE } from "../../core/host.js";
import { figure, language, t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { confirmSheet } from "../../core/sheet.js";
import { seatNames } from "../../core/words.js";
import { exportButton } from "../export.js";
import { showLink } from "./link.js";
import { savesSection } from "./saves.js";

/** @typedef {import("../../protocol.js").ListedGame} ListedGame */

/** @param {AbortSignal} signal */
export async function gamesTab(signal) {
  const list = h("ol.games");
  const more = button(t("history.more"), () => load().catch(complain), { name: "more" });
  const empty = h("p.history-empty", t("history.empty"));

  async function load() {
    const page = await call("GetHistory", { offset: list.childElementCount }, signal);
    const shown = new Set([...list.children].map((row) => row.getAttribute("data-game")));
    const fresh = page.games.filter((game) => !shown.has(game.id));
    list.append(...fresh.map(entry));
    more.hidden = !page.more;
  }

  await load();
  const link = button(t("history.link"), () => showLink().catch(complain), {
    icon: "link",
    name: "history-link",
  });
  const saves = savesSection(() => {
    fill(list);
    return load();
  });
  return h("div", list, empty, h("div.actions", more, !ON_DEVICE && link), saves);
}

/** @param {ListedGame} game */
function entry(game) {
  const { id, imported, with_friends, seat, winner, opponents } = game;
  const names = seatNames(game.names, with_friends ? undefined : seat, opponents);
  const when = new Date(game.when * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    when,
    with_friends && t("history.with_friends"),
    !with_friends && !imported && opponents.length === 0 && t(`level.name.${game.level}`),
    t("history.deals", { count: game.deals }),
    game.taken_back && t("history.taken_back", { button: t("table.tool.take_back") }),
  ];
  const ending = winner === seat ? "won" : "lost";
  const played = winner === null ? "unfinished" : ending;
  const state = imported && !with_friends ? "imported" : played;
  // Friends play on without whoever has left, or has taken a copy elsewhere.
  const part = imported && state === "unfinished";
  const heading = part ? t("friends.part_of_game") : t(`history.state.${state}`);
  const row = h("li", { "data-game": id, "data-state": state });
  return fill(
    row,
    h(
      "div.game-facts",
      h("h2", state === "won" && icon("crown"), heading),
      h(
        "p.numeric",
        game.scores.map((total, place) => h("span", names[place], " ", h("b", figure(total)))),
      ),
      h(
        "p.soft",
        facts.map((fact) => fact && h("span", fact)),
      ),
    ),
    h(
      "div.game-actions",
      state === "unfinished" &&
        !part &&
        h("a.button", { href: `/table/${id}` }, t("history.resume")),
      game.deals > 0 &&
        h("a.button", { href: `/review/${id}`, "data-action": "review" }, t("coach.review")),
      game.deals > 0 && exportButton(id, true),
      button(t("history.delete"), () => remove(game, row).catch(complain), {
        icon: "trash",
        quiet: true,
        name: "delete",
      }),
    ),
  );
}

/**
 * @param {ListedGame} game
 * @param {HTMLElement} row
 */
async function remove({ id, imported, with_friends }, row) {
  const text = with_friends && !imported ? t("history.hide_help") : t("history.delete_help");
  if (!(await confirmSheet({ title: t("history.delete_title"), text, yes: t("history.delete") }))) {
    return;
  }
  await call("DeleteGame", { game: id });
  row.closest("main")?.focus({ preventScroll: true });
  row.remove();
  announce(t("history.deleted"));
}
