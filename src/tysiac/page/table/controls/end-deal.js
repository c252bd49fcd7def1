// The two ways to end a deal unplayed. They sit away from the hand, and say what they cost.
import { icon } from "../../art/icons.js";
import { h } from "../../core/dom.js";
import { signed, t } from "../../core/i18n.js";
import { optionHelp } from "../../core/option-words.js";
import { stepMark, stepText } from "../../core/scores/steps.js";
import { confirmSheet } from "../../core/sheet.js";
import { concedesByBomba, finesConcessions } from "../facts.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../../protocol.js").Concession} Concession */
/** @typedef {import("../../core/controls.js").IconName} IconName */

/** These steps are the concession itself; any other is spelt out. */
const CONCEDING = new Set(["bomba", "rospis", "share"]);

/** What conceding does to the player, and at most to another.
 * @type {(concession: Concession, seat: number) => string} */
function costText({ lines }, seat) {
  const changes = lines.map(({ change }) => change);
  const others = Math.max(...changes.filter((_, other) => other !== seat));
  if (changes.some(Boolean))
    return t("table.concede_cost", { mine: signed(changes[seat] ?? 0), others: signed(others) });
  const attempt = lines[seat]?.events.some(({ cause }) => cause === "attempt");
  return attempt ? t("table.concede_attempt") : t("table.concede_free");
}

/** What conceding now means for the player's later concessions.
 * @type {(model: TableModel, concession: Concession) => HTMLElement[]} */
function afterwards({ state: { table, seat } }, { lines, left }) {
  const number = lines[seat]?.after.concessions;
  const remarks = [
    finesConcessions(table.rules) &&
      `${t("table.concede_number", { number })} ${optionHelp("concede_fine", table.rules)}`,
    left === 0 && t("table.concede_last"),
    left && t("table.concede_left", { count: left }),
  ];
  return remarks.filter(Boolean).map((remark) => h("p", remark));
}

/** @type {(model: TableModel, concession: Concession, label: string) => Promise<void>} */
async function concede(model, concession, label) {
  const { intent } = model;
  const { rules } = model.state.table;
  const changes = concession.lines.map((line, seat) => {
    const steps = line.events
      .filter(({ cause }) => !CONCEDING.has(cause))
      .map((step) => h("div.field-hint", stepText(step, rules), " ", stepMark(step)));
    return h("li", h("div", model.nameOf(seat), steps), h("strong.numeric", signed(line.change)));
  });
  const sure = await confirmSheet({
    title: t("table.concede_title"),
    text: [
      h("p", t("table.concede_text")),
      h("ul.plain-list", changes),
      ...afterwards(model, concession),
    ],
    yes: label,
  });
  if (sure && intent === model.intent) model.choose("concede");
}

/**
 * @param {TableModel} model
 * @param {import("./debounce.js").Debounce} debounce
 */
export function endDealButtons(model, debounce) {
  if (!model.onTurn) return [];
  const { game, table, seat } = model.state;
  const { concession } = game;
  const bomba = concedesByBomba(table.rules);
  /** @type {Record<"redeal" | "concede", {sign: IconName, label: string}>} */
  const looks = {
    redeal: { sign: "refresh", label: t("table.do.redeal") },
    concede: bomba
      ? { sign: "bomb", label: t("table.do.bomba") }
      : { sign: "flag", label: t("table.do.concede") },
  };
  /** @type {(move: keyof typeof looks, detail: string, press: () => unknown) => HTMLElement} */
  const button = (move, detail, press) =>
    h(
      "button.button",
      {
        type: "button",
        ".advised": model.intent.advised.includes(move),
        "data-action": move in game.refused ? `why-not-${move}` : move,
        "aria-disabled": move in game.refused && "true",
        onclick: debounce.once(press),
      },
      icon(looks[move].sign),
      h("span", looks[move].label, h("small", detail)),
    );
  /** A move that a rule has taken away stays in sight, dimmed, and says which rule.
   * @param {keyof typeof looks} move */
  const barred = (move) =>
    move in game.refused && button(move, t("table.barred"), () => model.explain(move));
  return [
    model.allows("redeal")
      ? button("redeal", t(`table.redeal.${game.redeal_cause}`), () => model.choose("redeal"))
      : barred("redeal"),
    concession && model.allows("concede")
      ? button("concede", costText(concession, seat), () =>
          concede(model, concession, looks.concede.label),
        )
      : barred("concede"),
  ];
}
