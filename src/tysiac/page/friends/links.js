// Links to hand on: the invitation, a seat's own, and opening the server to the home network.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { linkField } from "../core/link-field.js";
import { confirmSheet } from "../core/sheet.js";

/** @typedef {import("../protocol.js").SharedLink} SharedLink */

/**
 * Opens the server to the home network if the host agrees, and tells whether they did.
 * @param {import("../core/api.js").Call} call
 * @param {string} [explanation]
 */
export async function openNetwork(call, explanation = t("friends.network.explain")) {
  const agreed = await confirmSheet({
    title: t("friends.network.ask"),
    text: explanation,
    yes: t("friends.network.agree"),
  });
  if (agreed) await call("OpenNetwork", {});
  return agreed;
}

/**
 * A link that works on this computer alone has a warning in place of its QR code.
 * @param {SharedLink} link
 * @param {import("../core/dom.js").Child} [remedy] shown under the warning
 */
export function linkCard({ url, qr, reach }, remedy) {
  return h(
    "div.friends-link",
    { key: Symbol() },
    reach === "local"
      ? h("div", { "data-reach": reach }, h("b", t("app.link_local")), remedy)
      : h("img", { src: qr, alt: t("friends.code"), width: 168, height: 168 }),
    linkField(url),
  );
}

/**
 * What a host needs to know when friends come over the home Wi-Fi.
 * @param {SharedLink} invitation
 */
export const networkAdvice = (invitation) => [
  h("p", t("friends.network.address", { address: `${invitation.address}:${invitation.port}` })),
  networkTrouble(invitation),
];

/** @param {SharedLink} invitation */
export const networkTrouble = ({ port, system }) =>
  h(
    "details.friends-help",
    h("summary", t("friends.network.trouble")),
    h("p", t("friends.network.same")),
    h("p", t(`friends.firewall.${system}`, { port })),
  );
