// At a table where she learns the player: the way to what she has noticed, at the game's end.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { LEARNER } from "../opponents/cast.js";
import { opponentName } from "../opponents/people.js";

/** @param {import("../table/addons.js").Table} table */
export function attach(table) {
  const link = { href: "/noticed", "data-action": "noticed" };
  table.setGameEndLink(() =>
    h("a.summary-link", link, t("learner.title", { name: opponentName(LEARNER) })),
  );
}
