// Another game, for those who want one.
import { complain } from "../../core/errors.js";
import { pathOf } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";

/** @typedef {import("../../core/types.js").Table} Table */

/**
 * The other people who have given this answer.
 * @param {Table} table
 * @param {boolean | null} answer
 */
function namesWith(table, answer) {
  const { again, seat, table: setup } = table.state;
  const others = setup.seats.flatMap(({ kind }, other) =>
    kind === "human" && other !== seat && again?.answers[other] === answer ? [other] : [],
  );
  return others.map((other) => table.nameOf(other)).join(", ");
}

/** How the answers stand. @param {Table} table */
export function rematchLine(table) {
  const { again, table: setup } = table.state;
  if (again?.begun) return setup.rematch ? t("friends.rematch") : t("friends.again.missed");
  const agreed = namesWith(table, true);
  const declined = namesWith(table, false);
  return [
    agreed && t("friends.again.agreed", { names: agreed }),
    declined && t("friends.again.declined", { names: declined }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Asks for a seat at the rematch, and waits at its invitation. @param {Table} table */
async function askForSeat(table) {
  const { url } = await table.call("Invite", { table: table.id }, table.signal);
  const token = url.slice(url.lastIndexOf("/") + 1);
  // If that is refused, the invitation says why, or takes another name.
  await table.call("Join", { token, name: table.nameOf(table.state.seat) }).catch(() => undefined);
  if (!table.signal.aborted) navigate(`/join/${token}`);
}

/**
 * @param {Table} table
 * @returns {import("../../table/addons.js").Note | null}
 */
export function rematchQuestion(table) {
  const { again, seat } = table.state;
  const mine = again?.answers[seat];
  if (!again || mine === false) return null;
  /** @type {(label: string, name: string, answer: object) => import("../../core/sheet.js").Action} */
  const offer = (label, name, answer) => ({
    label,
    name,
    primary: name === "rematch-yes",
    onPress: () => table.send({ type: "rematch", ...answer }),
  });
  if (again.begun) {
    const onPress = () => askForSeat(table).catch(complain);
    const actions = [{ label: t("friends.late.ask"), name: "ask-seat", onPress }];
    return mine ? null : { text: t("friends.again.missed"), actions, closable: true };
  }
  if (mine) {
    const silent = namesWith(table, null);
    const declined = namesWith(table, false);
    const lines = [
      declined && t("friends.again.declined", { names: declined }),
      silent && t("friends.waiting_for", { names: silent }),
    ];
    return {
      text: lines.filter(Boolean).join(" "),
      actions: [
        offer(t("friends.withdraw"), "rematch-no", { agree: false }),
        offer(t("friends.again.now"), "rematch-now", { now: true }),
      ],
    };
  }
  const agreed = namesWith(table, true);
  if (!agreed) return null;
  return {
    text: t("friends.again.asks", { names: agreed }),
    actions: [
      offer(t("friends.again.no"), "rematch-no", { agree: false }),
      offer(t("friends.again.yes"), "rematch-yes", {}),
    ],
  };
}

/** Goes to the new table as it is made, or asks for a seat there if it began without the player.
 * @param {Table} table */
export function followRematch(table) {
  table.onPlayAgain(() => {
    const missed = Boolean(table.state.again?.begun) && !table.state.table.rematch;
    if (missed) askForSeat(table).catch(complain);
    return missed;
  });
  let known = table.state.table.rematch;
  table.onArrive(({ table: { rematch } }) => {
    const path = `/table/${rematch}`;
    if (rematch !== known && pathOf(location) !== path) navigate(path);
    known = rematch;
  });
}
