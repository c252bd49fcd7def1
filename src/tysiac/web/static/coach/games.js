// The list of past games and imported records.
import { icon } from "../art/icons.js";
import { api } from "../core/api.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { figure, language, t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { confirmSheet, openSheet } from "../core/sheet.js";
import { seatNames } from "../core/words.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {"solo" | "friends" | "imported"} kind
 * @property {string | null} level
 * @property {number} seat
 * @property {(string | null)[]} names
 * @property {number[]} scores
 * @property {number | null} winner
 * @property {number} deals
 * @property {boolean} taken_back
 * @property {number} when
 */

/** @param {AbortSignal} signal */
export async function gamesTab(signal) {
  const list = h("ol.games");
  const more = button(t("history.more"), () => load().catch(complain), { name: "more" });
  const empty = h("p.history-empty", t("history.empty"));

  async function load() {
    const page = await api(`/api/coach/history?offset=${list.childElementCount}`, { signal });
    const shown = new Set([...list.children].map((row) => row.getAttribute("data-game")));
    const fresh = page.games.filter((/** @type {Entry} */ game) => !shown.has(game.id));
    list.append(...fresh.map(entry));
    more.hidden = !page.more;
  }

  await load();
  const link = button(t("history.link"), () => showLink().catch(complain), {
    icon: "link",
    name: "history-link",
  });
  return h("div", list, empty, h("div.actions", more, link));
}

/** @param {Entry} game */
function entry(game) {
  const { id, kind, seat, winner } = game;
  const names = seatNames(game.names, seat);
  const when = new Date(game.when * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    when,
    kind === "solo" && t(`level.name.${game.level}`),
    kind === "friends" && t("history.with_friends"),
    t("history.deals", { count: game.deals }),
    game.taken_back && t("history.taken_back"),
  ];
  const ending = winner === seat ? "won" : "lost";
  const played = winner === null ? "unfinished" : ending;
  const state = kind === "imported" ? kind : played;
  const download = {
    href: `/api/coach/games/${id}/record`,
    download: true,
    title: t("review.export"),
    "aria-label": t("review.export"),
    "data-action": "export",
  };
  const row = h("li", { "data-game": id, "data-state": state });
  return fill(
    row,
    h(
      "div.game-facts",
      h("h2", state === "won" && icon("crown"), t(`history.state.${state}`)),
      h(
        "p.numeric",
        game.scores.map((total, place) => h("span", names[place], " ", h("b", figure(total)))),
      ),
      h("p.soft", facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div.game-actions",
      state === "unfinished" && h("a.button", { href: `/table/${id}` }, t("history.resume")),
      game.deals > 0 &&
        h("a.button", { href: `/review/${id}`, "data-action": "review" }, t("coach.review")),
      h("a.button.round.quiet", download, icon("download")),
      iconButton("trash", t("history.delete"), () => remove(game, row).catch(complain), "delete"),
    ),
  );
}

/**
 * @param {Entry} game
 * @param {HTMLElement} row
 */
async function remove({ id, kind }, row) {
  const text = kind === "friends" ? t("history.hide_help") : t("history.delete_help");
  if (!(await confirmSheet({ title: t("history.delete_title"), text, yes: t("history.delete") }))) {
    return;
  }
  await api(`/api/coach/games/${id}`, { method: "DELETE" });
  row.closest("main")?.focus({ preventScroll: true });
  row.remove();
  announce(t("history.deleted"));
}

async function showLink() {
  const { url, qr } = await api("/api/history-link", { body: {} });
  const field = h("input", { readonly: true, value: url, "aria-label": t("history.link") });
  field.addEventListener("focus", () => field.select());
  openSheet({
    title: t("history.link"),
    name: "history-link",
    body: h(
      "div.history-link",
      h("p", t("history.link_help")),
      h("img", { src: qr, alt: t("history.qr"), width: 200, height: 200 }),
      field,
    ),
  });
}
