// Links to hand on: the invitation, a seat's own, and opening the server to the home network.
import { api } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { confirmSheet } from "../core/sheet.js";

/**
 * @typedef {object} Invitation
 * @property {string} url
 * @property {string} qr
 * @property {"local" | "network" | "public"} reach
 * @property {boolean} can_open
 * @property {string | null} address
 * @property {number} port
 * @property {string} system
 */

/** @type {(table: string) => Promise<Invitation>} */
export const invitationTo = (table) => api(`/api/tables/${table}/invitation`, { body: {} });

/** Opens the server to the home network if the host agrees, and tells whether they did. */
export async function openNetwork() {
  const agreed = await confirmSheet({
    title: t("friends.network.ask"),
    text: t("friends.network.explain"),
    yes: t("friends.network.agree"),
  });
  if (agreed) await api("/api/network", { body: {} });
  return agreed;
}

/** @param {{url: string, qr: string}} link */
export function linkCard({ url, qr }) {
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": t("friends.link"),
  });
  field.addEventListener("focus", () => field.select());
  const outcome = h("p.field-hint", { role: "status" });
  // The newer clipboard interface needs HTTPS, which a home network lacks.
  const copy = () => {
    field.focus();
    field.setSelectionRange(0, url.length);
    outcome.textContent = document.execCommand("copy")
      ? t("friends.copied")
      : t("friends.copy_yourself");
  };
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.friends-link",
    h("img", { src: qr, alt: t("friends.code"), width: 168, height: 168 }),
    h(
      "div",
      field,
      button(t("friends.copy"), copy, { icon: "copy", name: "copy" }),
      "share" in navigator && button(t("friends.share"), share, { icon: "upload" }),
      outcome,
    ),
  );
}

/**
 * What a host needs to know when friends come over the home Wi-Fi.
 * @param {Invitation} invitation
 */
export const networkAdvice = ({ address, port, system }) => [
  h("p", t("friends.network.address", { address: `${address}:${port}` })),
  h(
    "details.friends-help",
    h("summary", t("friends.network.trouble")),
    h("p", t("friends.network.same")),
    h("p", t(`friends.firewall.${system}`, { port })),
  ),
];
