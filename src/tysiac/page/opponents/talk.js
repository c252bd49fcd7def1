// The opponents' few words at the table.
import { t } from "../core/i18n.js";
import { setting } from "../core/settings/settings.js";
import { opponentAt } from "../table/facts.js";
import { remarkOn, seenByAll } from "./remarks.js";

/** @param {import("../core/types.js").Table} table */
export function letOpponentsTalk(table) {
  // What is on the table as the player sits down is old news.
  let heard = table.state.revision;
  table.onShow((state) => {
    if (state.revision <= heard) return;
    heard = state.revision;
    const remark = setting("talk") && remarkOn(seenByAll(state));
    const id = remark && opponentAt(state.table, remark.seat);
    if (id) table.say(remark.seat, t(`opponent.says.${id}.${remark.occasion}.${remark.line}`));
  });
}
