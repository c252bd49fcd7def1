// An invitation: who is at the table, its rules, and a free seat if there is one.
import { divider } from "../art/ornament.js";
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { lostSeat } from "./closed.js";
import { form, nameField, seatRow, styled, terms } from "./parts.js";

/** @typedef {import("../protocol.js").Invitation} Invitation */

const ASK_EVERY_MS = 1500;

/** Why there is no form, if there is none. @param {Invitation} invitation */
function obstacle({ over, free, asked, host }) {
  if (over) return h("p.friends-problem", t("friends.over"));
  if (free === 0) return h("p.friends-problem", t("friends.full"));
  if (asked === "refused") return h("p.friends-problem", t("friends.late.refused"));
  return asked && h("p.friends-status", t("friends.late.waiting", { name: host }));
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  const { token } = params;
  const look = () => call("GetInvitation", { token }, signal);
  const [invitation] = await Promise.all([look(), styled()]);
  /** @param {string} id */
  const goTo = (id) => navigate(`/table/${id}`, { replace: true });
  if (invitation.table) return goTo(invitation.table);

  const name = nameField();
  const place = h("div", { "aria-live": "polite" });

  async function sit() {
    const { id } = await call("Join", { token, name: name.value() });
    if (id) goTo(id);
    else follow(await look());
  }

  /** Draws how things stand, and keeps asking while the host has not answered. @param {Invitation} now */
  function follow(now) {
    if (signal.aborted) return;
    if (now.table) return goTo(now.table);
    const label = now.started ? t("friends.late.ask") : t("friends.sit");
    const late = now.started && h("p", t("friends.late.explain"));
    fill(place, obstacle(now) ?? form(label, sit, late, name.element));
    if (now.asked !== "waiting") return;
    setTimeout(() => look().then(follow, () => follow(now)), ASK_EVERY_MS);
  }

  const names = invitation.names.filter((seated) => seated || !invitation.started);
  follow(invitation);
  screen(
    root,
    { title: t("friends.invitation") },
    h(
      "div.friends",
      divider(),
      h("p.friends-lead", t("friends.invites", { name: invitation.host })),
      seatRow(names.map((seated) => ({ name: seated }))),
      place,
      lostSeat(),
      await terms(invitation),
    ),
  );
}
