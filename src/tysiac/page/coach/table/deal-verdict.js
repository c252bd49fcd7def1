// The coach's verdict in a deal's summary. Its row is there from the start, and nothing waits for it.

import { icon } from "../../art/icons.js";
import { h, loadStyle } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";

/** @typedef {import("../../core/dom.js").Child} Child */

/** A player who goes straight on to the next deal sets no review going. */
const PAUSE_MS = 700;

/**
 * @param {import("../../table/addons.js").Table} table
 * @param {number} deal
 * @param {AbortSignal} signal
 * @returns {Promise<() => Child>}
 */
async function fetchVerdict(table, deal, signal) {
  const [{ patiently, untilReady }, { phraseView }] = await Promise.all([
    lazy(import("../review/source.js")),
    lazy(import("../phrase.js")),
    loadStyle(new URL("../advice.css", import.meta.url)),
  ]);
  await untilReady(signal, () => {}, table.call);
  const { summary, costliest } = await patiently(() =>
    table.call("GetGrades", { game: table.id, deal }, signal),
  );
  const names = () => table.state.table.seats.map((_, seat) => table.nameOf(seat));
  if (costliest === null) return () => phraseView(summary, names());
  const href = `/review/${table.id}?from=summary&deal=${deal}&move=${costliest + 1}`;
  return () => h("a", { href, "data-action": "costliest" }, phraseView(summary, names()));
}

/** @param {import("../../table/addons.js").Table} table */
export function addDealVerdict(table) {
  /** The finished deal on show. One that is taken back and finished again is another. */
  let about = "";
  let asking = new AbortController();

  /** @param {() => Child} words */
  const say = (words) => table.setSummaryRow(() => h("p.deal-verdict", icon("hint"), words()));
  const wait = () => say(() => h("span.soft", t("review.grading")));

  /** @type {(deal: number, signal: AbortSignal) => Promise<void>} */
  async function ask(deal, signal) {
    if (signal.aborted) return;
    const failed = () => () => h("span.soft", t("advice.no_verdict"));
    const words = await fetchVerdict(table, deal, signal).catch(failed);
    if (!signal.aborted) say(words);
  }

  wait();
  table.signal.addEventListener("abort", () => asking.abort());
  table.onShow(({ summary, game }) => {
    const now = summary ? `${summary.number} ${game.history}` : "";
    if (now === about) return;
    about = now;
    asking.abort();
    asking = new AbortController();
    if (summary) setTimeout(ask, PAUSE_MS, summary.number, asking.signal);
    else wait();
  });
}
