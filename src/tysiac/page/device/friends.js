// "With friends" on the site, which has no server to bring them together.
import { divider } from "../art/ornament.js";
import { fetchJson } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { styled } from "../friends/parts.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const asked = fetchJson(new URL("../../friends.json", import.meta.url).href);
  const [{ server }] = await Promise.all([asked, styled()]);
  const link = { href: server, target: "_blank", rel: "noopener", "data-action": "server" };
  screen(
    root,
    { title: t("friends.title") },
    h(
      "div.friends",
      divider(),
      h("p.friends-lead", t("device.friends")),
      server
        ? h("a.button.primary.friends-go", link, t("device.go_to", { host: new URL(server).host }))
        : h("a.button.primary.friends-go", { href: "/" }, t("app.home")),
      divider(),
      h("h2", t("challenge.title")),
      h("p", t("challenge.intro")),
      h("a.button", { href: "/challenge" }, t("challenge.new")),
    ),
  );
}
