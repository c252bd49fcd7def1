// What friends add to a table. A game against the computer gets only the way to invite them.

import { HAS_SERVER, ON_DEVICE } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { navigate } from "../../core/router.js";
import { keepAwake } from "../../core/wake-lock.js";

/** @param {import("../../core/types.js").Table} table */
export async function attach(table) {
  if (table.state.table.mode.with_friends) {
    keepAwake(table.signal);
    const { showActivity } = await lazy(import("./activity.js"));
    if (!table.signal.aborted) showActivity(table);
    return;
  }
  // A game against the computer is where the site offers the home screen.
  if (ON_DEVICE) await (await lazy(import("../../device/install.js"))).attach(table);
  if (!HAS_SERVER) return;
  table.addMenuItem({
    name: "invite",
    icon: "friends",
    label: () => t("friends.invite_friends"),
    onPress: () => navigate("/friends"),
  });
}
