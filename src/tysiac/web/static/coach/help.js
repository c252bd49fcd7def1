// The hint and the tutor, which share the table's one paper note.
import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { adviceList } from "./advice.js";
import { gradeName, gradeSign, lossText, moveChips } from "./labels.js";

/** @typedef {import("../core/types.js").State} State */

export class Help {
  #table;
  /** The position that the note on show is about. @type {string | null} */
  #about = null;
  /** Answers the tutor's open question. @type {((keep: boolean) => void) | null} */
  #answer = null;

  /** @param {import("../table/addons.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.onShow((state) => {
      if (this.#about !== null && this.#about !== positionOf(state)) this.#clear();
    });
  }

  async hint() {
    const { state } = this.#table;
    if (this.#answer) return;
    this.#note(state, { text: t("coach.thinking") });
    try {
      const { suggestions } = await this.#ask("hint", turnOf(state));
      if (this.#about === positionOf(state) && !this.#answer) this.#advise(state, suggestions);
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
    /** @type {{mistake: import("./types.js").Verdict | null}} */
    const { mistake } = await this.#ask("check", { ...turnOf(state), move }).catch((error) => {
      // The game goes on without its tutor.
      this.#report(error);
      return { mistake: null };
    });
    if (!mistake || positionOf(this.#table.state) !== positionOf(state)) return true;
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.#question(state, mistake);
    });
  }

  /**
   * @param {State} state
   * @param {import("./types.js").Verdict} mistake
   */
  #question(state, mistake) {
    const show = () => {
      this.#clear();
      this.#advise(state, mistake.better);
    };
    this.#note(state, {
      body: h(
        "p.tutor",
        gradeSign(mistake.grade),
        " ",
        moveChips(mistake.played.move),
        h("b", ` ${gradeName(mistake.grade)}. `),
        lossText(mistake),
      ),
      actions: [
        { name: "keep", label: t("coach.keep"), onPress: () => this.#clear(true) },
        { name: "think", label: t("coach.think"), primary: true, onPress: () => this.#clear() },
        { name: "show", label: t("coach.show"), onPress: show },
      ],
    });
  }

  /**
   * @param {State} state
   * @param {import("./types.js").Suggestion[]} suggestions
   */
  #advise(state, suggestions) {
    const names = state.table.seats.map((_, seat) => this.#table.nameOf(seat));
    this.#note(state, { body: adviceList(suggestions, names), closable: true });
    this.#table.highlight(suggestions.slice(0, 1).map(({ move }) => move));
  }

  /**
   * @param {State} state
   * @param {import("../table/addons.js").Note} note
   */
  #note(state, note) {
    this.#about = positionOf(state);
    this.#table.note(note);
  }

  #clear(keep = false) {
    if (this.#about === null) return;
    this.#table.note(null);
    this.#table.highlight(null);
    this.#about = null;
    this.#answer?.(keep);
    this.#answer = null;
  }

  /**
   * @param {string} what
   * @param {object} body
   */
  #ask(what, body) {
    return api(`/api/coach/tables/${this.#table.id}/${what}`, { body, signal: this.#table.signal });
  }

  /** @param {unknown} error */
  #report(error) {
    const moved = error instanceof ApiError && error.reason === "not_now";
    if (!moved && !this.#table.signal.aborted) complain(error);
  }
}

/** Unlike the revision, this stays the same when someone only speaks. @param {State} state */
function positionOf({ game }) {
  return `${game?.deal} ${game?.history}`;
}

/** @param {State} state */
function turnOf({ game }) {
  return { deal: game?.deal, ply: game?.history.length };
}
