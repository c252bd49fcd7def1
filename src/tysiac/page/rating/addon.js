// At a table whose deals count: has each graded as it ends, and tells the rating at the game's end.
import { complain } from "../core/errors.js";
import { lazy } from "../core/lazy.js";

/** @param {import("../table/addons.js").Table} table */
export function attach(table) {
  const { id: game, signal, call } = table;
  let finished = table.state.sheet.length;
  let grading = Promise.resolve();
  /** Lasts while the game has a winner. A take-back can undo that. @type {AbortController | null} */
  let ending = null;

  /** @param {number} deal */
  async function gradeDeal(deal) {
    const { grade } = await lazy(import("./catch-up.js"));
    await grade({ game, five: null, deal }, signal, call);
  }

  /** @param {AbortSignal} shown */
  async function showChange(shown) {
    const { ratingChange } = await lazy(import("./change.js"));
    if (shown.aborted) return;
    const element = ratingChange({ game }, shown, call);
    table.setGameEndRow(() => element);
  }

  signal.addEventListener("abort", () => ending?.abort());
  table.onShow(({ sheet, game: { winner } }) => {
    const deal = sheet.length;
    // One at a time, to leave the coach free for hints. One that fails is asked for at the end.
    if (deal > finished) grading = grading.then(() => gradeDeal(deal)).catch(() => {});
    finished = deal;
    if (winner === null) {
      ending?.abort();
      ending = null;
    } else if (!ending) {
      ending = new AbortController();
      showChange(ending.signal).catch(complain);
    }
  });
}
