// The sheet of players: who is here, stand-ins, leaving, and links that move a seat.
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { confirmSheet, openSheet } from "../../core/sheet.js";
import { invitePanel } from "../invite.js";
import { linkCard, openNetwork } from "../links.js";
import { likeness, styled } from "../parts.js";
import { tagsOf } from "../presence.js";

/** @typedef {import("../../core/types.js").Table} Table */

/**
 * @param {Table} table
 * @param {number} seat
 */
async function showSeatLink(table, seat) {
  const { state } = table;
  const own = seat === state.seat;
  const name = table.nameOf(seat);
  const title = own ? t("friends.seat.move") : t("friends.seat.issue");
  if (
    !own &&
    !(await confirmSheet({ title, text: t("friends.seat.issue_ask", { name }), yes: title }))
  )
    return;
  if (state.seat === state.table.host) {
    const { reach, can_open } = await call("Invite", { table: table.id });
    if (reach === "local" && can_open) await openNetwork();
  }
  const link = await call("MakeSeatLink", { table: table.id, seat });
  const text = own ? t("friends.seat.private") : t("friends.seat.issued", { name });
  openSheet({ title, name: "seat-link", body: [h("p", text), linkCard(link)] });
}

/**
 * Gets up from the player's own seat, or frees a guest's.
 * @param {Table} table
 * @param {number} seat
 */
async function leave(table, seat) {
  const { state } = table;
  const own = seat === state.seat;
  const title = own ? t("friends.leave.own") : t("friends.leave.free");
  const text = [
    h(
      "p",
      own ? t("friends.leave.own_ask") : t("friends.leave.free_ask", { name: table.nameOf(seat) }),
    ),
    state.table.started && h("p", t("friends.leave.in_play")),
  ];
  const agreed = await confirmSheet({ title, text, yes: title });
  if (agreed) table.send({ type: "leave", seat });
  return agreed;
}

/** @param {Table} table */
export async function openPlayers(table) {
  await styled();
  const { state } = table;
  const problem = h("p.friends-problem", { role: "alert" });
  const hosting = state.seat === state.table.host;
  const going = (state.game?.winner ?? null) === null;
  const room = hosting && going && state.table.seats.some(({ kind }) => kind === "computer");

  /** @param {number} seat */
  function offers(seat) {
    const link = () => showSeatLink(table, seat).catch((error) => fill(problem, errorText(error)));
    const getUp = async () => (await leave(table, seat)) && sheet.close();
    if (seat === state.seat)
      return [
        button(t("friends.seat.move"), link, { icon: "link", name: "move-seat" }),
        !hosting && going && button(t("friends.leave.own"), getUp, { name: "leave" }),
      ];
    const wait = state.presence[seat]?.stand_in_after;
    const standIn = () => {
      table.send({ type: "stand_in", seat });
      sheet.close();
    };
    return [
      wait === 0 && button(t("friends.stand_in"), standIn, { icon: "computer" }),
      wait && state.presence[seat]?.state === "away"
        ? h("p.field-hint", t("friends.stand_in_soon"))
        : null,
      hosting && button(t("friends.seat.issue"), link, { icon: "link", name: "issue-link" }),
      hosting && going && button(t("friends.leave.free"), getUp, { name: "free-seat" }),
    ];
  }

  const rows = state.table.seats.map(({ kind, name }, seat) =>
    kind === "empty"
      ? null
      : h(
          "li",
          likeness(name, seat),
          h(
            "div",
            h("b", table.nameOf(seat)),
            " ",
            h("span.soft", tagsOf(state, seat).join(", ")),
            kind === "human" && h("div.friends-offers", offers(seat)),
          ),
        ),
  );
  const sheet = openSheet({
    title: t("friends.players"),
    name: "players",
    body: [h("ul.friends-players", rows), problem, room && invitePanel(table)],
  });
}
