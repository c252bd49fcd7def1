// A seat's private link. It waits for a press, so that a messenger's preview cannot use it up.
import { divider } from "../art/ornament.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { HAS_SERVER } from "../core/host.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { showNoServer } from "./closed.js";
import { form, styled } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params }) {
  if (!HAS_SERVER) return showNoServer(root);
  await styled();
  const take = async () => {
    const { id } = await call("TakeSeat", { token: params.token });
    navigate(`/table/${id}`, { replace: true });
  };
  screen(
    root,
    { title: t("friends.seat.title") },
    h(
      "div.friends",
      divider(),
      h("p.friends-lead", t("friends.seat.explain")),
      form(t("friends.seat.take"), take),
    ),
  );
}
