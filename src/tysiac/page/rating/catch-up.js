// Has the coach grade, one at a time, the deals that the rating is waiting for.
import { patiently, untilReady } from "../coach/review/source.js";
import { ApiError, call } from "../core/api.js";

/** @typedef {import("../protocol.js").PlayerRating} PlayerRating */

/** A rating that changed with every deal would flicker for minutes. */
const TELL_EVERY = 10;

/**
 * @param {import("../protocol.js").Ungraded} which
 * @param {AbortSignal} signal
 * @param {typeof call} [ask] a table's own
 */
export async function grade({ game, five, deal }, signal, ask = call) {
  await untilReady(signal, () => {}, ask);
  if (five) await patiently(() => ask("GradeFive", { five, deal }, signal));
  else if (game) await patiently(() => ask("GetGrades", { game, deal }, signal));
}

/**
 * Nobody has asked for this, so trouble only ends it. What is left waits for the next time.
 * @param {(rating: PlayerRating, left: number) => unknown} onRating called now and then, and last
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether any deal was graded
 */
export async function catchUp(onRating, signal) {
  let graded = false;
  try {
    const deals = await call("GetUngraded", {}, signal);
    for (const [done, deal] of deals.entries()) {
      await grade(deal, signal);
      graded = true;
      const left = deals.length - done - 1;
      if (left % TELL_EVERY === 0) await onRating(await call("GetRating", {}, signal), left);
    }
  } catch (error) {
    if (!(signal.aborted || error instanceof ApiError)) throw error;
  }
  return graded;
}
