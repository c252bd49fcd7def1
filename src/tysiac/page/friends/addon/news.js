// What happens among friends, told in passing: seats changing hands, and how each request ended.
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notice.js";
import { computerName, seatNames } from "../../core/words.js";
import { askedMove } from "./questions.js";

/** @typedef {import("../../core/types.js").State} State */
/** @typedef {NonNullable<State["last"]>} News */

const OF_A_SEAT = ["join", "stand_in", "back", "notice", "seat_moved", "host"];
/** News that comes this close together is of one happening, and is shown together. */
const TOGETHER_MS = 300;

/**
 * @param {News} last
 * @param {NonNullable<State["asking"]>} asked
 * @param {string[]} names
 */
function takeBackNews(last, asked, names) {
  const params = {
    asker: names[asked.seat],
    name: names[Number(last.seat)],
    move: askedMove(asked),
  };
  if (last.type === "take_back") return t("friends.undo.done", params);
  if (last.lapsed) return t("friends.undo.lapsed", params);
  return last.seat === asked.seat
    ? t("friends.undo.withdrawn", params)
    : t("friends.undo.refused", params);
}

/**
 * @param {News} last
 * @param {string[]} names
 * @param {State["table"]} table
 */
function seatNews(last, names, { started, opponents }) {
  const name = last.name ?? names[Number(last.seat)];
  const computer = () => computerName(Number(last.seat), opponents);
  switch (last.type) {
    case "ask_seat":
      return t("friends.late.asks", { name });
    case "promise_seat":
      return t("friends.late.coming", { name, computer: computer() });
    case "withdraw":
      return last.lapsed ? t("friends.late.gone", { name }) : t("friends.late.withdrawn", { name });
    case "again":
      return last.lapsed && t("friends.again.lapsed", { name });
    case "leave":
    case "free_seat": {
      const left = t(`friends.event.${last.type}`, { name });
      return started ? `${left} ${t("friends.takes_over", { computer: computer() })}` : left;
    }
    default:
      return OF_A_SEAT.includes(last.type) && t(`friends.event.${last.type}`, { name });
  }
}

/**
 * @param {State} before
 * @param {State} now
 */
export function newsOf(before, { last, asking, table }) {
  if (!last) return [];
  const names = seatNames(
    before.table.seats.map(({ name }) => name),
    undefined,
    table.opponents,
  );
  const ended = !asking && before.asking && takeBackNews(last, before.asking, names);
  return [seatNews(last, names, table), ended].filter(Boolean);
}

/**
 * @param {import("../../core/types.js").Table} table
 * @param {(state: State) => boolean} [when]
 */
export function tellNews(table, when = () => true) {
  let before = table.state;
  let told = { at: 0, text: "" };
  table.onArrive((state) => {
    const news = when(state) ? newsOf(before, state) : [];
    before = state;
    if (news.length === 0) return;
    const at = performance.now();
    told = { at, text: [at - told.at < TOGETHER_MS ? told.text : "", ...news].join(" ").trim() };
    toast(told.text);
  });
}
