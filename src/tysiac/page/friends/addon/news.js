// What happens among friends, told in passing: seats changing hands, and how a take-back ended.
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notice.js";
import { askedMove } from "./questions.js";

/** @typedef {import("../../core/types.js").Table} Table */
/** @typedef {import("../../core/types.js").State} State */

const OF_A_SEAT = ["join", "stand_in", "back", "notice", "seat_moved"];

/**
 * @param {Table} table
 * @param {NonNullable<State["last"]>} last
 * @param {NonNullable<State["asking"]>} asked
 */
function takeBackNews(table, last, asked) {
  const names = { asker: table.nameOf(asked.seat), name: table.nameOf(Number(last.seat)) };
  const params = { ...names, move: askedMove(asked) };
  if (last.type === "take_back") return t("friends.undo.done", params);
  if (last.type !== "declined") return null;
  if (last.lapsed) return t("friends.undo.lapsed", params);
  return last.seat === asked.seat
    ? t("friends.undo.withdrawn", params)
    : t("friends.undo.refused", params);
}

/**
 * @param {Table} table
 * @param {NonNullable<State["last"]>} last
 */
function seatNews(table, last) {
  const name = last.name ?? table.nameOf(Number(last.seat));
  if (OF_A_SEAT.includes(last.type)) return t(`friends.event.${last.type}`, { name });
  if (last.type === "ask_seat") return t("friends.late.news", { name });
  if (last.type !== "leave" && last.type !== "free_seat") return null;
  const computer = t(`app.seat.${last.seat}`);
  return `${t(`friends.event.${last.type}`, { name })} ${t("friends.takes_over", { computer })}`;
}

/** @param {Table} table */
export function tellNews(table) {
  let asked = table.state.asking;
  table.onArrive(({ last, asking }) => {
    const news = last && (seatNews(table, last) ?? (asked && takeBackNews(table, last, asked)));
    if (news) toast(news);
    asked = asking;
  });
}
