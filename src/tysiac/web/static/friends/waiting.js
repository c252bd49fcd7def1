// The table before its first deal: who has come, the invitation, and the host's button to start.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { onLanguage, t } from "../core/i18n.js";
import { toast } from "../core/notice.js";
import { screen } from "../core/screen.js";
import { invitationTo, linkCard, networkAdvice, openNetwork } from "./links.js";
import { seatRow, styled, terms } from "./parts.js";
import { openPlayers } from "./players.js";
import { tagsOf } from "./presence.js";

/** @typedef {import("../core/types.js").Table} Table */

/** @param {Table} table */
function invitePanel(table) {
  const panel = h("section.friends-invite", { tabindex: -1 });
  const problem = h("p.friends-problem", { role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => action().catch((error) => fill(problem, errorText(error)));

  async function invite() {
    const { reach, can_open } = await invitationTo(table.id);
    if (reach === "local" && can_open && !(await openNetwork())) return;
    await draw();
    panel.focus();
  }

  const offer = () =>
    button(t("friends.invite"), () => attempt(invite), {
      icon: "friends",
      name: "invite",
      primary: true,
    });

  async function draw() {
    const invitation = await invitationTo(table.id);
    const local = invitation.reach === "local";
    fill(
      panel,
      h("h2.group-title", t("friends.invite_friends")),
      h("p", local ? t("friends.network.closed") : t("friends.invite_how")),
      local && invitation.can_open ? offer() : linkCard(invitation),
      invitation.reach === "network" && invitation.address !== null && networkAdvice(invitation),
      fill(problem),
    );
  }

  fill(panel, offer(), problem);
  attempt(draw);
  return panel;
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export async function showWaiting(root, table) {
  await styled();
  const seats = h("div");
  const status = h("p.friends-status", { role: "status" });
  /** @type {HTMLElement | false} */
  let invitation = false;
  /** @type {HTMLElement | undefined} */
  let start;

  function update() {
    const { state } = table;
    if (state.game) return;
    const hosting = state.seat === state.table.host;
    const count = state.table.seats.filter(({ kind }) => kind === "empty").length;
    fill(
      seats,
      seatRow(state.table.seats.map(({ name }, seat) => ({ name, tags: tagsOf(state, seat) }))),
    );
    start?.classList.toggle("primary", count === 0);
    if (invitation) invitation.hidden = count === 0;
    if (!hosting) fill(status, t("friends.host_starts", { name: table.nameOf(state.table.host) }));
    else fill(status, count > 0 ? t("friends.start_short", { count }) : t("friends.start_full"));
  }

  async function draw() {
    const { state } = table;
    if (state.game) return;
    const hosting = state.seat === state.table.host;
    const rules = await terms(state.table);
    invitation = hosting && invitePanel(table);
    start = button(t("friends.start"), () => table.send({ type: "start" }), {
      name: "start",
    });
    start.classList.add("friends-go");
    const players = button(t("friends.players"), () => openPlayers(table), {
      icon: "link",
      name: "players",
    });
    screen(
      root,
      { title: t("friends.waiting") },
      h("div.friends", seats, invitation, status, hosting && start, rules, h("p", players)),
    );
    update();
  }

  await draw();
  onLanguage(draw, table.signal);
  table.onShow(update);
  table.onArrive(({ last, game, table: { seats: seated } }) => {
    if (game || !last || !["join", "notice", "seat_moved"].includes(last.type)) return;
    toast(t(`friends.event.${last.type}`, { name: seated[last.seat]?.name }));
  });
}
