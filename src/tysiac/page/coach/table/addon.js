// Puts the coach at a table: the hint and the tutor.

import { t } from "../../core/i18n.js";
import { lazy, needStyle } from "../../core/lazy.js";
import { setting } from "../../core/settings/settings.js";
import { restingPanel } from "./panel.js";

needStyle(new URL("./addon.css", import.meta.url));

/** @param {import("../../core/types.js").State} state */
function mayHelp(state) {
  const choosing = state.game?.turn === state.seat && state.game.legal.length > 1;
  return state.table.hints && choosing && !state.finishing;
}

/** @param {import("../../table/addons.js").Table} table */
export function attach(table) {
  /** @type {import("./help.js").Help | undefined} */
  let made;
  const help = async () => {
    const { Help } = await lazy(import("./help.js"));
    made ??= new Help(table);
    return made;
  };
  const hint = async () => (await help()).hint();

  table.addTool({
    name: "hint",
    icon: "hint",
    label: () => t("coach.hint"),
    when: mayHelp,
    onPress: hint,
  });
  table.setPanel((state) => restingPanel(mayHelp(state), hint));
  table.beforeMove(async (move, state) => {
    return setting("tutor") && mayHelp(state) ? (await help()).check(move, state) : true;
  });
}
