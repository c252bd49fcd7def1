// At a phone that is passed round: the curtain, and leaving no trace of a hand that is put away.
import { loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { navigate } from "../core/router.js";
import { closeSheets } from "../core/sheet.js";
import { keepAwake } from "../core/wake-lock.js";
import { isCovered } from "../table/facts.js";
import { forgetSpoken } from "../table/narrator.js";
import { curtainPaper } from "./curtain.js";

/** @typedef {import("../core/types.js").Table} Table */

/** At any speed of play, a tap that was meant for the table must not lift the curtain. */
const GUARD_MS = 700;

/**
 * Whoever looks at the screen next may be someone else. A new connection starts with no hand, so
 * the table is thrown away whole, with its notes and all that it was sent.
 * @param {Table} table
 * @param {() => boolean} handIsOut
 */
function watchLeaving({ id, signal }, handIsOut) {
  function leave() {
    // A phone shows a list of options in a window of its own.
    const choosing = !document.hidden && document.activeElement instanceof HTMLSelectElement;
    if (handIsOut() && !choosing) navigate(`/table/${id}`, { replace: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
  // A list of open apps may take its picture before the page counts as hidden.
  for (const type of ["blur", "pagehide"]) addEventListener(type, leave, { signal });
  signal.addEventListener("abort", () => {
    if (!handIsOut()) return;
    // The router would keep it in sight until the next screen has loaded.
    document.querySelector(".board.table")?.remove();
    forgetSpoken();
  });
}

/** @param {Table} table */
export async function attach(table) {
  table.forbidAutoPlay();
  await loadStyle(new URL("./one-phone.css", import.meta.url));
  if (table.signal.aborted) return;
  let asking = false;
  let covered = true;
  let coming = false;
  let lowered = "";
  let guarded = true;
  let guard = 0;

  /** @param {number} seat */
  async function look(seat) {
    if (guarded || asking) return;
    asking = true;
    await table.send({ type: "look", seat });
    asking = false;
  }

  /** @type {import("../table/addons.js").Cover} */
  const cover = ({ phone: { curtain } }) =>
    curtain && curtainPaper(table, curtain, guarded, () => look(curtain.seat));

  /** @param {boolean} on */
  function setGuard(on) {
    guarded = on;
    table.setCover(cover);
  }

  table.onShow((state) => {
    // A sheet may show the gifts, or a hint's example.
    if (isCovered(state) && !covered) closeSheets();
    covered = isCovered(state);
    const { curtain } = state.phone;
    const now = curtain ? `${state.revision}` : "";
    if (now === lowered) return;
    lowered = now;
    clearTimeout(guard);
    setGuard(true);
    if (!curtain) return;
    announce(`${t("phone.pass")} ${table.nameOf(curtain.seat)}.`);
    table.untilStill().then(() => {
      if (lowered === now) guard = setTimeout(setGuard, GUARD_MS, false);
    });
  });
  table.onArrive((state) => {
    coming = !isCovered(state);
  });
  watchLeaving(table, () => asking || coming || !covered);
  keepAwake(table.signal);
}
