// The private link that brings a player's games and settings to another device.
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { confirmSheet, openSheet } from "../../core/sheet.js";
import { linkCard, networkTrouble, openNetwork } from "../../friends/links.js";
import { styled } from "../../friends/parts.js";

export async function showLink() {
  const [first] = await Promise.all([call("MakeHistoryLink", {}), styled()]);
  const body = h("div.history-link");
  const outcome = h("p", { role: "status", tabindex: -1 });

  /** @param {() => Promise<unknown>} step */
  const attempt = (step) => () =>
    step().catch((error) => {
      fill(outcome, errorText(error)).focus();
    });

  async function open() {
    if (!(await openNetwork(call, t("history.link_open_help")))) return;
    draw(await call("MakeHistoryLink", {}));
    fill(outcome, t("history.link_wifi")).focus();
  }

  async function renew() {
    const label = t("history.link_renew");
    if (!(await confirmSheet({ title: label, text: t("history.link_renew_help"), yes: label }))) {
      return;
    }
    draw(await call("MakeHistoryLink", { afresh: true }));
    fill(outcome, t("history.link_renewed")).focus();
  }

  /** @param {import("../../protocol.js").SharedLink} link */
  function draw(link) {
    const offer = button(t("friends.network.agree"), attempt(open), {
      primary: true,
      name: "open-network",
    });
    fill(
      body,
      h("p", t("history.link_help")),
      outcome,
      linkCard(link, link.can_open && offer),
      link.reach === "network" && link.address !== null && networkTrouble(link),
      button(t("history.link_renew"), attempt(renew), { name: "new-link" }),
    );
  }

  draw(first);
  if (first.reach === "network") fill(outcome, t("history.link_wifi"));
  openSheet({ title: t("history.link"), name: "history-link", body });
}
