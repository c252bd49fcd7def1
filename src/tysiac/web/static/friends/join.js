// An invitation: who is at the table, its rules, and a free seat if there is one.
import { divider } from "../art/ornament.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { form, nameField, seatRow, styled, terms } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  const address = `/api/invitations/${params.token}`;
  const [invitation] = await Promise.all([api(address, { signal }), styled()]);
  /** @param {string} id */
  const goTo = (id) => navigate(`/table/${id}`, { replace: true });
  if (invitation.table) return goTo(invitation.table);

  const name = nameField();
  const sit = async () => goTo((await api(address, { body: { name: name.value() } })).id);
  /** @type {(string | null)[]} */
  const names = invitation.names.filter(
    (/** @type {unknown} */ seated) => seated || !invitation.started,
  );
  screen(
    root,
    { title: t("friends.invitation") },
    h(
      "div.friends",
      divider(),
      h("p.friends-lead", t("friends.invites", { name: invitation.host })),
      seatRow(names.map((seated) => ({ name: seated }))),
      invitation.free > 0
        ? form(t("friends.sit"), sit, name.element)
        : h("p.friends-problem", t("friends.full")),
      await terms(invitation),
    ),
  );
}
