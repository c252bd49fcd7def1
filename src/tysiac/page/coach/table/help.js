// The hint and the tutor, which share the table's one paper note.

import { ApiError } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { needStyle } from "../../core/lazy.js";
import { gradedMove, lossText } from "../labels.js";
import { untilReady } from "../review/source.js";
import { adviceNote } from "./advice-note.js";

needStyle(new URL("./help.css", import.meta.url));

/** @typedef {import("../../core/types.js").State} State */

export class Help {
  #table;
  /** The position that the note on show is about. @type {string | null} */
  #about = null;
  /** Answers the tutor's open question. @type {((keep: boolean) => void) | null} */
  #answer = null;

  /** @param {import("../../table/addons.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.onShow((state) => {
      if (this.#about !== null && this.#about !== positionOf(state)) this.#clear();
    });
  }

  async hint() {
    const { state, signal, call } = this.#table;
    if (this.#answer) return;
    this.#note(state, { text: t("coach.thinking") });
    const wanted = () => this.#about === positionOf(state) && !this.#answer;
    const say = () => wanted() && this.#note(state, { text: t("coach.warming"), closable: true });
    try {
      await untilReady(signal, say, call);
      const hint = await call("GetHint", turnOf(state), signal);
      if (wanted()) this.#advise(state, hint);
    } catch (error) {
      this.#clear();
      this.#report(error);
    }
  }

  /**
   * Asks about a move before it is sent, so that nobody has replied to it yet.
   * @param {string} move
   * @param {State} state
   * @returns {Promise<boolean>} whether to play it
   */
  async check(move, state) {
    this.#clear();
    if (!(await this.#waitForTutor(state))) return true;
    const tried = { ...turnOf(state), move };
    const mistake = await this.#table
      .call("CheckMove", tried, this.#table.signal)
      .catch((error) => {
        // The game goes on without its tutor.
        this.#report(error);
        return null;
      });
    if (!mistake || positionOf(this.#table.state) !== positionOf(state)) return true;
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.#question(state, mistake);
    });
  }

  /**
   * @param {State} state
   * @returns {Promise<boolean>} false if the player would rather not wait for the coach
   */
  async #waitForTutor(state) {
    const ready = await new Promise((resolve) => {
      const skip = { name: "keep", label: t("coach.skip_check"), onPress: () => resolve(false) };
      const say = () => this.#note(state, { text: t("coach.warming"), actions: [skip] });
      // If the server is out of reach, the check itself will say so.
      const done = () => resolve(true);
      untilReady(this.#table.signal, say, this.#table.call).then(done, done);
    });
    this.#clear();
    return ready;
  }

  /**
   * @param {State} state
   * @param {import("../../protocol.js").Verdict} mistake
   */
  #question(state, mistake) {
    const show = () => {
      this.#clear();
      this.#table.unchoose();
      const { better, played, why } = mistake;
      const leading = state.game.trick.length === 0;
      if (why) this.#advise(state, { suggestions: [...better, played], why, leading });
    };
    this.#note(state, {
      body: h("p.tutor", gradedMove(mistake), ". ", lossText(mistake)),
      actions: [
        { name: "keep", label: t("coach.keep"), onPress: () => this.#clear(true) },
        { name: "think", label: t("coach.think"), primary: true, onPress: () => this.#clear() },
        { name: "show", label: t("advice.why"), onPress: show },
      ],
    });
  }

  /**
   * @param {State} state
   * @param {import("../../protocol.js").Hint} hint
   */
  #advise(state, hint) {
    const { signal, call } = this.#table;
    /** @type {import("../advice.js").Reading} */
    const reading = {
      names: state.table.seats.map((_, seat) => this.#table.nameOf(seat)),
      example: (better, other) => call("GetExample", { ...turnOf(state), better, other }, signal),
    };
    this.#note(state, adviceNote(hint, reading));
    this.#table.highlight(hint.suggestions.slice(0, 1).map(({ move }) => move));
  }

  /**
   * @param {State} state
   * @param {import("../../table/addons.js").Note} note
   */
  #note(state, note) {
    this.#about = positionOf(state);
    this.#table.note({ ...note, short: true });
  }

  #clear(keep = false) {
    if (this.#about === null) return;
    this.#table.note(null);
    this.#table.highlight(null);
    this.#about = null;
    this.#answer?.(keep);
    this.#answer = null;
  }

  /** @param {unknown} error */
  #report(error) {
    const moved = error instanceof ApiError && error.reason === "not_now";
    if (!moved && !this.#table.signal.aborted) complain(error);
  }
}

/** Unlike the revision, this stays the same when someone only speaks. @param {State} state */
function positionOf({ game, seat }) {
  return `${game?.deal} ${game?.history} ${seat}`;
}

/** @param {State} state */
function turnOf({ table, game, seat }) {
  return { table: table.id, deal: game.deal, ply: game.history.length, seat };
}
