// At a table whose game is kept: the coach's verdict on each deal, and the way to a review.

import { icon } from "../../art/icons.js";
import { h, loadStyle } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { lazy, needStyle } from "../../core/lazy.js";
import { navigate } from "../../core/router.js";

needStyle(new URL("./addon.css", import.meta.url));

/** @typedef {import("../../core/dom.js").Child} Child */

/** A player who goes straight on to the next deal has no use for the verdict. */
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

/** Its row in the summary is there from the start, and nothing waits for it.
 * @param {import("../../table/addons.js").Table} table */
function addDealVerdict(table) {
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

/** @param {import("../../table/addons.js").Table} table */
export function attach(table) {
  // On a shared phone each person first chooses their name, which the whole game's review offers.
  const shared = Boolean(table.state.phone);
  if (table.state.table.hints && !shared) addDealVerdict(table);
  table.addSummaryButton({
    name: "review",
    label: () => t("coach.review"),
    onPress: ({ game, sheet }) => {
      const part = game.winner === null && !shared ? `summary&deal=${sheet.length}` : "table";
      navigate(`/review/${table.id}?from=${part}`);
    },
  });
  table.addMenuItem({
    name: "review-game",
    icon: "chart",
    label: () => t("coach.review_so_far"),
    when: ({ sheet }) => sheet.length > 0,
    onPress: () => navigate(`/review/${table.id}?from=table`),
  });
}
