// The opponents' few words at the table.
import { t } from "../core/i18n.js";
import { setting } from "../core/settings/settings.js";
import { opponentAt } from "../table/facts.js";
import { opponentName } from "./people.js";
import { remarkOn, seenByAll } from "./remarks.js";

/** @param {import("../core/types.js").Table} table */
export function letOpponentsTalk(table) {
  // What is on the table as the player sits down is old news.
  let heard = table.state.revision;
  let quoted = false;
  table.onShow((state) => {
    if (quoted && !state.summary) table.quote(null);
    quoted &&= state.summary !== null;
    if (state.revision <= heard) return;
    heard = state.revision;
    const remark = setting("talk") && remarkOn(seenByAll(state));
    const id = remark && opponentAt(state.table, remark.seat);
    if (!id) return;
    const text = () => t(`opponent.says.${id}.${remark.occasion}.${remark.line}`);
    quoted = state.summary !== null;
    if (quoted) table.quote(() => `${opponentName(id)}: ${text()}`);
    else table.say(remark.seat, text());
  });
}
