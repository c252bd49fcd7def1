// The list of past games and imported records.
import { icon } from "../../art/icons.js";
import { call, updates } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { HAS_SERVER, ON_DEVICE } from "../../core/host.js";
import { figure, language, t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { announce } from "../../core/notice.js";
import { confirmSheet } from "../../core/sheet.js";
import { seatNames } from "../../core/words.js";
import { exportButton } from "../export.js";
import { showLink } from "./link.js";
import { savesSection } from "./saves.js";

/** On a device, the server's games are added. @typedef {import("../../protocol.js").ListedGame & {offline?: boolean}} ListedGame */
/** @typedef {{games: ListedGame[], offset: number, more: boolean}} Listing */

/** @type {(listing: Listing, signal: AbortSignal) => Promise<Listing>} */
async function withNextPage({ games, offset }, signal) {
  /** `counted` leaves out what was added. @type {import("../../protocol.js").HistoryPage & {counted?: number}} */
  const page = await call("GetHistory", { offset }, signal);
  const fresh = page.games.filter(({ id }) => !games.some((game) => game.id === id));
  const read = page.counted ?? page.games.length;
  return { games: [...games, ...fresh], offset: offset + read, more: page.more };
}

/** @param {AbortSignal} signal */
export async function gamesTab(signal) {
  const list = h("ol.games");
  const more = button(t("history.more"), () => showMore().catch(complain), { name: "more" });
  const empty = h("p.history-empty", t("history.empty"));
  /** @type {Listing} */
  let shown = { games: [], offset: 0, more: true };
  /** Only the latest reading counts. */
  let readings = 0;

  /** @param {Listing} listing */
  function draw(listing) {
    shown = listing;
    fill(
      list,
      listing.games.map((game) => entry(game, drop)),
    );
    more.hidden = !listing.more;
  }

  /** @param {string} id */
  function drop(id) {
    readings += 1;
    list.closest("main")?.focus({ preventScroll: true });
    const games = shown.games.filter((game) => game.id !== id);
    draw({ ...shown, games, offset: Math.max(0, shown.offset - 1) });
  }

  /** @type {(from: Listing, until: number) => Promise<void>} */
  async function read(from, until) {
    const reading = ++readings;
    let listing = from;
    do listing = await withNextPage(listing, signal);
    while (listing.more && listing.offset < until);
    if (reading === readings) draw(listing);
  }

  const showMore = () => read(shown, 0);
  const load = () => read({ games: [], offset: 0, more: true }, shown.offset);
  updates.listen(() => load().catch(() => undefined), signal);
  const link = button(t("history.link"), () => showLink().catch(complain), {
    icon: "link",
    name: "history-link",
  });
  const [warning] = await Promise.all([clearingNote(), load()]);
  /** @param {boolean} copied */
  const warnUnless = (copied) => warning?.toggleAttribute("hidden", copied);
  const section = ON_DEVICE && HAS_SERVER && (await lazy(import("../../device/server/section.js")));
  return h(
    "div",
    list,
    empty,
    h("div.actions", more, !ON_DEVICE && link),
    section && (await section.copySection(link, warnUnless, signal)),
    savesSection(load),
    warning,
  );
}

async function clearingNote() {
  if (!ON_DEVICE || (await navigator.storage?.persisted?.())) return null;
  return h("p.field-hint.clearing-note", t("device.may_clear"));
}

/** On one phone, whoever won is named. @param {ListedGame} game */
function stateOf({ imported, with_friends, one_phone, seat, winner }) {
  if (imported && !with_friends) return "imported";
  if (winner === null) return "unfinished";
  return winner === seat || one_phone ? "won" : "lost";
}

/** @type {(game: ListedGame, onDeleted: (id: string) => void) => HTMLElement} */
function entry(game, onDeleted) {
  const { id, imported, with_friends, one_phone, seat, winner, opponents } = game;
  const names = seatNames(game.names, with_friends ? undefined : seat, opponents);
  const when = new Date(game.when * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const alone = !with_friends && !one_phone && !imported;
  const facts = [
    when,
    with_friends && t("history.with_friends"),
    one_phone && t("phone.title"),
    alone && opponents.length === 0 && t(`level.name.${game.level}`),
    t("history.deals", { count: game.deals }),
    game.offline && t("home.offline"),
    game.taken_back && t("history.taken_back", { button: t("table.tool.take_back") }),
  ];
  const state = stateOf(game);
  // Friends play on without whoever has left, or has taken a copy elsewhere.
  const part = imported && state === "unfinished";
  const shared = one_phone && winner !== null && t("table.wins", { name: names[winner] });
  const heading = part ? t("friends.part_of_game") : shared || t(`history.state.${state}`);
  return h(
    "li",
    { key: id, "data-game": id, "data-state": state },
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
      button(t("history.delete"), () => remove(game, onDeleted).catch(complain), {
        icon: "trash",
        quiet: true,
        name: "delete",
      }),
    ),
  );
}

/** @type {(game: ListedGame, onDeleted: (id: string) => void) => Promise<void>} */
async function remove({ id, imported, with_friends }, onDeleted) {
  const text = with_friends && !imported ? t("history.hide_help") : t("history.delete_help");
  if (!(await confirmSheet({ title: t("history.delete_title"), text, yes: t("history.delete") }))) {
    return;
  }
  await call("DeleteGame", { game: id });
  onDeleted(id);
  announce(t("history.deleted"));
}
