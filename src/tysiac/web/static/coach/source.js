// One seat's side of one game, as the coach's routes give it.
import { ApiError, api } from "../core/api.js";
import { seatNames } from "../core/words.js";

const BUSY_PAUSE_MS = 2000;

/**
 * Fetches a deal's grades, and waits its turn while the coach's queue is full.
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").DealReview>}
 */
export async function patiently(path, signal) {
  for (;;) {
    try {
      return await api(path, { signal });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((resume) => setTimeout(resume, BUSY_PAUSE_MS));
    }
  }
}

export class Source {
  /**
   * @param {import("./types.js").Outline} outline
   * @param {string | null} seat another seat than the record opens on
   * @param {AbortSignal} signal
   */
  constructor(outline, seat, signal) {
    const chosen = outline.imported && seat !== null && Object.hasOwn(outline.scores, seat);
    this.outline = outline;
    this.seat = chosen ? Number(seat) : outline.seat;
    this.names = seatNames(outline.names, outline.seat);
    this.signal = signal;
  }

  /** The address of a part of this review. @param {Record<string, string | number>} [query] */
  link(query = {}) {
    const seat = this.outline.imported ? { seat: this.seat } : {};
    const pairs = Object.entries({ ...seat, ...query }).map(([key, value]) => `${key}=${value}`);
    return `/review/${this.outline.id}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
  }

  /** @param {number} deal @returns {Promise<import("./types.js").Step[]>} */
  steps(deal) {
    return api(this.#path(deal, "steps"), { signal: this.signal });
  }

  /** @param {number} deal */
  review(deal) {
    return patiently(this.#path(deal, "review"), this.signal);
  }

  /**
   * @param {number} deal
   * @param {number} ply
   * @param {string} move
   * @returns {Promise<{accepted: boolean, verdict: import("./types.js").Verdict}>}
   */
  retry(deal, ply, move) {
    return api(this.#path(deal, "retry"), { body: { ply, move }, signal: this.signal });
  }

  /** @param {number} deal @returns {Promise<{id: string}>} a practice table with its cards */
  replay(deal) {
    return api(this.#path(deal, "replay"), { body: {}, signal: this.signal });
  }

  /**
   * @param {number} deal
   * @param {string} what
   */
  #path(deal, what) {
    return `/api/coach/games/${this.outline.id}/deals/${deal}/${what}?seat=${this.seat}`;
  }
}
