// The card of a computer who has a seat at the table.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { opponentCard, opponentStyle } from "./card.js";

/**
 * @param {string} id
 * @param {import("../core/types.js").State["table"]} table
 * @param {import("../core/api.js").Transport["call"]} call the table's own
 */
export async function seatedCard(id, { addons }, call) {
  const [everyone] = await Promise.all([call("GetOpponents", {}), opponentStyle()]);
  const cards = everyone
    .filter((each) => each.id === id)
    .map((each) => opponentCard(each, addons.includes("learner")));
  return h("div.opponent-seated", cards, h("p.field-hint", t("opponent.fair")));
}
