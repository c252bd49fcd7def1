// The door "With family": playing with people, far away or at a real table.
import { fetchJson } from "../core/api.js";
import { h } from "../core/dom.js";
import { doorList } from "../core/doors.js";
import { HAS_SERVER, ON_DEVICE } from "../core/host.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";

/** @typedef {import("../core/doors.js").Door} Door */

/** @type {(name: string, icon: Door["icon"]) => Door} */
const door = (name, icon) => ({
  href: `/${name}`,
  icon,
  title: t(`${name}.title`),
  text: t(`home.about.${name}`),
});

/** The server that a static site was built to lead to, if any. @returns {Promise<string | null>} */
async function serverElsewhere() {
  if (HAS_SERVER) return null;
  const asked = fetchJson(new URL("../../friends.json", import.meta.url).href);
  return (await asked.catch(() => ({}))).server ?? null;
}

/** @param {string | null} elsewhere @returns {Door[]} */
function farAway(elsewhere) {
  const friends = door("friends", "friends");
  if (elsewhere) {
    const text = t("home.friends_at", { host: new URL(elsewhere).host });
    return [{ ...friends, href: elsewhere, name: "server", text }];
  }
  if (!HAS_SERVER) return [];
  return [ON_DEVICE && !navigator.onLine ? { ...friends, text: t("home.offline") } : friends];
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const elsewhere = await serverElsewhere();
  const phone = { href: "/one-phone", icon: "refresh", title: t("phone.title") };

  function draw() {
    screen(
      root,
      { title: t("home.family") },
      doorList([
        ...farAway(elsewhere),
        { ...phone, text: t("phone.about") },
        door("challenge", "link"),
      ]),
      h("h2.group-title", t("home.real_cards")),
      doorList([door("pad", "score"), door("ask", "hint")]),
    );
  }

  if (signal.aborted) return;
  draw();
  for (const change of ["online", "offline"]) addEventListener(change, draw, { signal });
}
