// The sheet of players: who is here, stand-ins, leaving, and links that move a seat.
import { seatPicture } from "../../board/pieces.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { complain, errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { confirmSheet, openSheet } from "../../core/sheet.js";
import { seatedCard } from "../../opponents/at-table.js";
import { computerFace } from "../../opponents/people.js";
import { opponentAt } from "../../table/facts.js";
import { currentInvitation } from "../invite.js";
import { latecomerList } from "../latecomers.js";
import { linkCard, openNetwork } from "../links.js";
import { styled } from "../parts.js";
import { tagsOf } from "../presence.js";

/** @typedef {import("../../core/types.js").Table} Table */

/**
 * Asks about a seat's player. A yes does not count if the seat has changed hands meanwhile.
 * @param {Table} table
 * @param {number} seat
 * @param {string} title
 * @param {import("../../core/dom.js").Child} text
 */
async function confirmAbout(table, seat, title, text) {
  const name = table.nameOf(seat);
  return (await confirmSheet({ title, text, yes: title })) && table.nameOf(seat) === name;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
async function showSeatLink(table, seat) {
  const { state } = table;
  const own = seat === state.seat;
  const name = table.nameOf(seat);
  const title = own ? t("friends.seat.move") : t("friends.seat.issue");
  if (!own && !(await confirmAbout(table, seat, title, t("friends.seat.issue_ask", { name }))))
    return undefined;
  if (state.seat === state.table.host) {
    const { reach, can_open } = await table.call("Invite", { table: table.id });
    if (reach === "local" && can_open) await openNetwork(table.call);
  }
  const link = await table.call("MakeSeatLink", { table: table.id, seat }, table.signal);
  const text = own ? t("friends.seat.private") : t("friends.seat.issued", { name });
  return openSheet({ title, name: "seat-link", body: [h("p", text), linkCard(link)] });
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
  const lines = [
    own ? t("friends.leave.own_ask") : t("friends.leave.free_ask", { name: table.nameOf(seat) }),
    own && seat === state.table.host && t("friends.leave.as_host"),
    state.table.started && t("friends.leave.in_play"),
  ];
  const text = lines.map((line) => line && h("p", line));
  if (await confirmAbout(table, seat, title, text)) table.send({ type: "leave", seat });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function cardButton(table, seat) {
  const id = opponentAt(table.state.table, seat);
  if (!id) return null;
  const title = table.nameOf(seat);
  const show = () =>
    seatedCard(id, table.state.table, table.call).then(
      (body) => openSheet({ name: "opponent", title, body }),
      complain,
    );
  return h("div.friends-offers", button(t("opponent.about"), show, { name: "about-opponent" }));
}

/**
 * Gives the way to open the sheet, which follows the table for as long as it is open.
 * @param {Table} table
 */
export function playersSheet(table) {
  const invitation = currentInvitation(table);
  const problem = h("p.friends-problem", { role: "alert" });
  /** @type {ReturnType<typeof openSheet> | undefined} */
  let sheet;
  /** @type {{seat: number, shown: typeof sheet} | undefined} */
  let link;
  const hosting = () => table.state.seat === table.state.table.host;
  const going = () => (table.state.game?.winner ?? null) === null;

  /** @param {number} seat */
  async function showLink(seat) {
    try {
      link = { seat, shown: await showSeatLink(table, seat) };
    } catch (error) {
      fill(problem, errorText(error));
    }
  }

  /** @param {number} seat */
  function offers(seat) {
    const { state } = table;
    const getUp = () => leave(table, seat);
    const company = state.table.seats.filter(({ kind }) => kind === "human").length > 1;
    if (seat === state.seat)
      return [
        button(t("friends.seat.move"), () => showLink(seat), { icon: "link", name: "move-seat" }),
        company && going() && button(t("friends.leave.own"), getUp, { name: "leave" }),
      ];
    const wait = state.presence[seat]?.stand_in_after;
    const standIn = () => {
      table.send({ type: "stand_in", seat });
      sheet?.close();
    };
    const movedOn = state.again?.begun && state.again.answers[seat];
    const guest = hosting() && seat !== state.table.maker && !movedOn;
    return [
      wait === 0 &&
        button(t("friends.stand_in"), standIn, { icon: "computer", name: "call-stand-in" }),
      wait && state.presence[seat]?.state === "away"
        ? h("p.field-hint", t("friends.stand_in_soon"))
        : null,
      guest &&
        button(t("friends.seat.issue"), () => showLink(seat), { icon: "link", name: "issue-link" }),
      guest && going() && button(t("friends.leave.free"), getUp, { name: "free-seat" }),
    ];
  }

  function contents() {
    const { state } = table;
    const computers = state.table.seats.filter(({ kind }) => kind === "computer").length;
    const rows = state.table.seats.map(
      ({ kind, name }, seat) =>
        kind !== "empty" &&
        h(
          "li",
          { key: `${seat} ${name}` },
          seatPicture(name ?? computerFace(seat, state.table.opponents), seat),
          h(
            "div",
            h("b", table.nameOf(seat)),
            " ",
            h("span.soft", tagsOf(state, seat).join(", ")),
            kind === "human" && h("div.friends-offers", offers(seat)),
            cardButton(table, seat),
          ),
        ),
    );
    const room = hosting() && going() && computers > 0;
    return {
      title: t("friends.players"),
      body: [latecomerList(table), h("ul.friends-players", rows), problem, room && invitation()],
    };
  }

  table.onShow(() => sheet?.element.open && sheet.update(contents()));
  table.onArrive(({ last }) => {
    const spent = ["seat_moved", "leave", "free_seat"].includes(last?.type ?? "");
    if (spent && last?.seat === link?.seat) link?.shown?.close();
  });

  return async () => {
    await styled();
    fill(problem);
    if (!sheet?.element.open) sheet = openSheet({ name: "players", ...contents() });
  };
}
