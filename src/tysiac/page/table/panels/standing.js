// What a tap on a seat shows: who sits there, and where they stand.
import { seatPicture } from "../../board/pieces.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { optionHelp } from "../../core/option-words.js";
import { openSheet } from "../../core/sheet.js";
import { faceOf, finesConcessions, opponentAt, targetText } from "../facts.js";

/**
 * Says in words what the marks on a seat mean.
 * @param {import("../../core/types.js").State} state
 * @param {number} seat
 */
function standingList({ table, game }, seat) {
  const { rules } = table;
  const standing = game.standings[seat] ?? {};
  const { total = 0, bolts = 0, bombs = 0, attempts = 0, falls = 0, concessions = 0 } = standing;
  const onBarrel = game.on_barrel[seat];
  const left = rules.barrel_attempts - attempts;
  const lines = [
    table.seats[seat]?.kind === "computer" &&
      !opponentAt(table, seat) &&
      t("table.computer", { level: t(`level.name.${table.level}`) }),
    t("table.standing", { total, count: Math.max(rules.target - total, 0) }),
    onBarrel ? t("table.frozen") : targetText(table),
    onBarrel && left > 0 && t("table.attempts_left", { count: left }),
    falls > 0 && t("table.falls", { count: falls }),
    bolts > 0 && `${t("table.bolts", { count: bolts })}. ${optionHelp("bolts", rules)}`,
    bombs > 0 && t("table.bombs", { count: bombs }),
    concessions > bombs && t("table.concessions", { count: concessions }),
    concessions > 0 && rules.concede_limit > 0 && optionHelp("concede_limit", rules),
    concessions > 0 && finesConcessions(rules) && optionHelp("concede_fine", rules),
    game.silenced[seat] && optionHelp("silence", rules),
    game.sitter === seat
      ? `${t("table.deals_and_sits")} ${optionHelp("sitter_scores", rules)}`
      : game.dealer === seat && t("table.deals"),
  ];
  return h(
    "ul",
    lines.filter(Boolean).map((line) => h("li", line)),
  );
}

/**
 * @param {import("../state.js").TableModel} model
 * @param {number} seat
 */
export function openStanding(model, seat) {
  const { state } = model;
  const title = model.nameOf(seat);
  const list = () => standingList(state, seat);
  const body = h("div.seat-standing", seatPicture(faceOf(state, seat), seat), list());
  const sheet = openSheet({ name: "standing", title, body });
  const id = opponentAt(state.table, seat);
  if (!id) return;
  lazy(import("../../opponents/at-table.js"))
    .then(({ seatedCard }) => seatedCard(id, state.table, model.transport.call))
    .then((card) => sheet.update({ title, body: h("div.seat-standing.with-card", card, list()) }))
    .catch(() => undefined); // Without a connection, the standing is still worth reading.
}
