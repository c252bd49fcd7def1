// The host's panel with the invitation.
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { linkCard, networkAdvice, openNetwork } from "./links.js";

/** @param {import("../core/types.js").Table} table */
export function invitePanel(table) {
  const panel = h("section.friends-invite", { tabindex: -1 });
  const problem = h("p.friends-problem", { role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => action().catch((error) => fill(problem, errorText(error)));

  async function invite() {
    const { reach, can_open } = await call("Invite", { table: table.id });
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
    const invitation = await call("Invite", { table: table.id });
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
