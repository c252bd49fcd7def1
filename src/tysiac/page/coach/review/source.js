// One seat's side of one game, as the coach gives it.
import { call, refusedWith } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { seatNames } from "../../core/words.js";

const BUSY_PAUSE_MS = 2000;
const READY_PAUSE_MS = 1000;
const FIVE = /^\/(daily|challenge|ladder)\b/;

/** Each transport's `call`, once its coach can answer. */
const ready = new Set();

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

/**
 * Asks the coach, and waits its turn while the queue is full.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 */
export async function patiently(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!refusedWith(error, "coach.busy", "server.too_fast")) throw error;
      await pause(BUSY_PAUSE_MS);
    }
  }
}

/**
 * Returns once the coach can answer. After a first start, that takes a while.
 * @param {AbortSignal} signal
 * @param {() => unknown} onWait called once, if there is a wait
 * @param {typeof call} [ask] a table's own
 */
export async function untilReady(signal, onWait, ask = call) {
  for (let asked = 0; !ready.has(ask); asked += 1) {
    if (asked === 1) onWait();
    if (asked > 0) await pause(READY_PAUSE_MS);
    if (await ask("GetReady", {}, signal)) ready.add(ask);
  }
}

/**
 * Where a review was entered: `table`, a deal's `summary`, a five's address, the habits that were
 * `noticed`, or else the history. Some messengers add a `from` of their own.
 * @param {URLSearchParams} query
 */
export function enteredFrom(query) {
  const ours = (/** @type {string} */ from) =>
    /^(table|summary|noticed)$/.test(from) || FIVE.test(from);
  return query.getAll("from").find(ours) ?? null;
}

export class Source {
  /**
   * @param {import("../../protocol.js").Outline | import("../../protocol.js").DealSteps} game
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(game, query, signal) {
    const seat = query.get("seat");
    const chosen = game.seats.map(String).includes(seat ?? "");
    this.id = game.id;
    /** Those whose play may be reviewed. */
    this.seats = game.seats;
    this.seat = chosen ? Number(seat) : game.seat;
    // In a record, or a deal from before the player came, a seat with no name is a computer's.
    const unseated = game.imported || ("earlier" in game && game.earlier);
    this.opponents = game.opponents;
    this.names = seatNames(game.names, unseated ? undefined : game.seat, game.opponents);
    /** For the coach's sentences, in which "you" is whoever moved, and not always the reader. */
    this.spokenNames = this.names.map((name, place) =>
      game.names[place] === null && name === t("app.you") ? t("advice.human") : name,
    );
    this.from = enteredFrom(query);
    /** Whether the cards that the seat could not see are face down. */
    this.closed = query.has("closed");
    this.signal = signal;
  }

  get #five() {
    return FIVE.test(this.from ?? "") ? this.from : null;
  }

  /** Which deal of its five this game is, if it is one. */
  async placeInFive() {
    if (!this.#five) return null;
    const { deal, sheet } = await call("GetFiveOfTable", { table: this.id }, this.signal);
    return { number: deal, total: sheet.length };
  }

  /** The address of a part of this review. @param {Record<string, string | number>} [query] */
  link(query = {}) {
    const from = this.from === "summary" && !query.deal ? "table" : this.from;
    const seat = this.seats.length > 1 && String(this.seat);
    const kept = { seat, from, closed: this.closed && "1" };
    const pairs = [...Object.entries(kept).filter(([, value]) => value), ...Object.entries(query)];
    const search = String(new URLSearchParams(Object.fromEntries(pairs)));
    return `/review/${this.id}${search && "?"}${search}`;
  }

  /** Where the back arrow leads. @param {"game" | "deal"} screen */
  back(screen) {
    if (this.#five) return this.#five;
    if (this.from === "noticed") return "/noticed";
    if (screen === "deal" && this.from !== "summary") return this.link();
    return this.from ? `/table/${this.id}` : "/history";
  }

  /** @param {number} deal */
  review(deal) {
    return patiently(() => call("GetGrades", this.#about(deal), this.signal));
  }

  /**
   * @param {number} deal
   * @param {number} ply
   * @param {string} move
   */
  retry(deal, ply, move) {
    return call("Retry", { ...this.#about(deal), ply, move }, this.signal);
  }

  /** Anyone's move, as its player saw it. @type {(deal: number, ply: number) => Promise<import("../../protocol.js").MoveExplained>} */
  explain(deal, ply) {
    return call("ExplainMove", { game: this.id, deal, ply }, this.signal);
  }

  /** @type {(deal: number, ply: number, mover?: number) => import("../advice.js").Reading} */
  reading(deal, ply, mover = this.seat) {
    return {
      names: this.spokenNames.with(mover, this.names[mover] ?? ""),
      example: (better, other) =>
        call("GetPastExample", { game: this.id, deal, ply, better, other }, this.signal),
    };
  }

  /** Makes a practice table with a deal's cards. @param {number} deal */
  replay(deal) {
    return call("Replay", this.#about(deal), this.signal);
  }

  /** @param {number} deal @returns {import("../../protocol.js").GetGrades} */
  #about(deal) {
    return { game: this.id, deal, seat: this.seat };
  }
}
