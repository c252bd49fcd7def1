// The two ways to end a deal unplayed. They sit away from the hand, and say what they cost.
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { confirmSheet } from "../core/sheet.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** What conceding does to the player, and at most to another. @param {Sitting} sitting */
function costText({ state: { game, seat } }) {
  const cost = game.concede_cost ?? [];
  const others = Math.max(...cost.filter((_, other) => other !== seat));
  if (cost.every((change) => change === 0)) return t("table.concede_free");
  return t("table.concede_cost", { mine: signed(cost[seat] ?? 0), others: signed(others) });
}

/** @param {Sitting} sitting */
async function concede(sitting) {
  const { intent } = sitting;
  const changes = (sitting.state.game.concede_cost ?? []).map((change, seat) =>
    h("li", h("span", sitting.nameOf(seat)), h("strong.numeric", signed(change))),
  );
  const sure = await confirmSheet({
    title: t("table.concede_title"),
    text: [h("p", t("table.concede_text")), h("ul.plain-list", changes)],
    yes: t("table.do.concede"),
  });
  if (sure && intent === sitting.intent) sitting.choose("concede");
}

/**
 * @param {Sitting} sitting
 * @param {import("./guard.js").Guard} guard
 */
export function asides(sitting, guard) {
  if (!sitting.onTurn) return [];
  const { game, table } = sitting.state;
  /** @type {(move: string, sign: import("../core/controls.js").IconName, label: string, detail: string, press: () => unknown) => HTMLElement} */
  const aside = (move, sign, label, detail, press) =>
    h(
      sitting.intent.advised.includes(move) ? "button.button.advised" : "button.button",
      { type: "button", "data-action": move, onclick: guard.once(press) },
      icon(sign),
      h("span", label, h("small", detail)),
    );
  const buttons = [];
  if (sitting.allows("redeal")) {
    const why =
      game.phase === "give" || game.phase === "discard"
        ? t("table.poor_musik")
        : t("table.poor_hand");
    buttons.push(
      aside("redeal", "refresh", t("table.do.redeal"), why, () => sitting.choose("redeal")),
    );
  }
  if (sitting.allows("concede")) {
    const bomba = table.rules.concede === "bomba";
    const label = bomba ? t("table.do.bomba") : t("table.do.concede");
    buttons.push(
      aside("concede", bomba ? "bomb" : "flag", label, costText(sitting), () => concede(sitting)),
    );
  }
  return buttons;
}
