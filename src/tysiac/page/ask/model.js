// What has been entered of a real deal, and the app's next question. It outlasts a reload.
import { ApiError, call } from "../core/api.js";
import { Channel } from "../core/channel.js";

/** @typedef {Required<import("../protocol.js").RealDeal>} RealDeal */
/**
 * @typedef {object} Setup what the next deal starts from
 * @property {import("../protocol.js").Rules | null} rules null follows the player's usual ones
 * @property {import("../protocol.js").Start[]} start
 * @property {number} deals_before
 * @property {boolean} golden_made
 * @property {number | null} dealer whose turn it is to deal, if that is known
 */
/** @typedef {{setup: Setup, deal: RealDeal | null}} Place */
/** @typedef {Place & {left?: Place}} Kept `left` is the deal that was last set aside */

const STORE = "tysiac.ask";

/** @type {Setup} */
export const NEW_GAME = {
  rules: null,
  start: [],
  deals_before: 0,
  golden_made: false,
  dealer: null,
};

/** @type {Kept} */
let remembered = { setup: NEW_GAME, deal: null };

/** @returns {Kept} */
function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? "null") ?? remembered;
    return { ...stored, setup: { ...NEW_GAME, ...stored.setup } };
  } catch {
    return remembered;
  }
}

/** @param {Kept} kept */
function write(kept) {
  remembered = kept;
  try {
    localStorage.setItem(STORE, JSON.stringify(kept));
  } catch {
    // Private browsing may refuse; the deal then lasts for this visit.
  }
}

export class AskModel {
  kept = read();
  /** @type {import("../protocol.js").Asked | null} */
  asked = null;
  /** Cards that were tapped and are not yet checked. @type {string[]} */
  waiting = [];
  /** Why the last thing tried was not taken. @type {unknown} */
  objection = null;
  /** @type {Channel<void>} */
  changed = new Channel();

  #queue = Promise.resolve();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** The same for every card of one question. */
  get questionKey() {
    const { question, game } = this.asked ?? {};
    return `${question?.subject} ${question?.receiver} ${game?.history.length}`;
  }

  /** A stored deal that the app turns down is dropped. One that cannot be checked is kept. */
  async resume() {
    try {
      await this.#move(this.kept);
    } catch (error) {
      const refused =
        error instanceof ApiError && /^(ask|refusal)\.|\.(bad_|not_now)/.test(error.message);
      if (!refused) throw error;
      await this.#move({ setup: NEW_GAME, deal: null });
      this.objection = error;
    }
  }

  /** @param {Partial<Setup>} changes */
  setUp(changes) {
    this.kept = { ...this.kept, setup: { ...this.kept.setup, ...changes } };
    write(this.kept);
    this.changed.tell();
  }

  /** @param {Omit<RealDeal, "entries" | "with_musik">} table */
  begin(table) {
    const deal = { ...table, entries: [], with_musik: false };
    return this.#change((kept) => (kept.deal ? null : { ...kept, deal }));
  }

  /** Answers the question on screen. A card that is already chosen is put back. @param {string} entry */
  async enter(entry) {
    const meant = this.questionKey;
    this.waiting = [...this.waiting, entry];
    this.changed.tell();
    await this.#changeDeal(({ entries }) => {
      if (meant !== this.questionKey) return null;
      const back = this.asked?.question.chosen.includes(entry);
      return {
        entries: back ? entries.toSpliced(entries.lastIndexOf(entry), 1) : [...entries, entry],
      };
    });
    this.waiting = this.waiting.slice(1);
    this.changed.tell();
  }

  /** The cards tapped so far stay, when more are to come. @param {boolean} withMusik */
  holdMusik(withMusik) {
    return this.#changeDeal(() => ({
      with_musik: withMusik,
      entries: withMusik ? this.asked?.question.chosen : [],
    }));
  }

  /** One entry back; from the first, to who dealt; and from there, to the deal set aside. */
  undo() {
    return this.#change((kept) => {
      const { deal } = kept;
      if (!deal) return kept.left ?? null;
      const entries = deal.entries.slice(0, -1);
      return { ...kept, deal: deal.entries.length > 0 ? { ...deal, entries } : null };
    });
  }

  /** After a finished deal, the next starts from its totals. */
  startAgain() {
    return this.#change(({ setup, deal, left }) => {
      if (!deal) return null;
      const { score, next } = this.asked ?? {};
      const after = score ? { ...NEW_GAME, rules: setup.rules, ...next } : setup;
      return { setup: after, deal: null, left: deal.entries.length > 0 ? { setup, deal } : left };
    });
  }

  /** @param {unknown} error */
  object(error) {
    this.objection = error;
    this.changed.tell();
  }

  /** @param {(deal: RealDeal) => Partial<RealDeal> | null} edit */
  #changeDeal(edit) {
    return this.#change((kept) => {
      const changes = kept.deal && edit(kept.deal);
      return kept.deal && changes && { ...kept, deal: { ...kept.deal, ...changes } };
    });
  }

  /** One at a time, so that quick taps all count. @param {(kept: Kept) => Kept | null} edit */
  #change(edit) {
    this.#queue = this.#queue.then(async () => {
      try {
        const kept = edit(this.kept);
        if (kept) await this.#move(kept);
      } catch (error) {
        this.objection = error;
      }
      this.changed.tell();
    });
    return this.#queue;
  }

  /** Nothing is kept until the app has accepted it. @param {Kept} kept */
  async #move(kept) {
    this.asked = kept.deal && (await call("GetQuestion", { real: kept.deal }, this.#signal));
    this.kept = kept;
    this.objection = null;
    write(kept);
  }
}
