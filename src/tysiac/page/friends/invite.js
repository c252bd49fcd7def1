// The host's panel with the invitation.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { language, t } from "../core/i18n.js";
import { toast } from "../core/notice.js";
import { confirmSheet } from "../core/sheet.js";
import { linkCard, networkAdvice, openNetwork } from "./links.js";

/**
 * Gives the panel to show just now: the same one, until its invitation is cancelled.
 * @param {import("../core/types.js").Table} table
 */
export function currentInvitation(table) {
  /** @type {{stamp: string, panel: HTMLElement} | undefined} */
  let made;
  return () => {
    const stamp = `${table.state.table.cancelled} ${language()}`;
    if (made?.stamp !== stamp) made = { stamp, panel: invitePanel(table) };
    return made.panel;
  };
}

/** @param {import("../core/types.js").Table} table */
async function cancel(table) {
  const title = t("friends.cancel.title");
  const sure = await confirmSheet({
    title,
    text: t("friends.cancel.ask"),
    yes: t("friends.cancel.yes"),
  });
  if (sure && (await table.send({ type: "cancel_invitation" }))) toast(t("friends.cancel.done"));
}

/** @param {import("../core/types.js").Table} table */
function invitePanel(table) {
  const panel = h("section.friends-invite", { tabindex: -1 });
  const problem = h("p.friends-problem", { role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => action().catch((error) => fill(problem, errorText(error)));

  async function invite() {
    const { reach, can_open } = await table.call("Invite", { table: table.id });
    if (reach === "local" && can_open && !(await openNetwork(table.call))) return;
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
    const invitation = await table.call("Invite", { table: table.id });
    const local = invitation.reach === "local";
    fill(
      panel,
      h("h2.group-title", t("friends.invite_friends")),
      h("p", local ? t("friends.network.closed") : t("friends.invite_how")),
      local && invitation.can_open
        ? offer()
        : [
            linkCard(invitation),
            button(t("friends.cancel.title"), () => cancel(table), {
              quiet: true,
              name: "cancel-invitation",
            }),
          ],
      invitation.reach === "network" && invitation.address !== null && networkAdvice(invitation),
      fill(problem),
    );
  }

  fill(panel, offer(), problem);
  attempt(draw);
  return panel;
}
