// The coach's advice on the player's own turn. It is asked for as soon as the turn comes.
import { untilReady } from "../coach/review/source.js";
import { adviceNote } from "../coach/table/advice-note.js";
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";

/** @typedef {import("./model.js").RealDeal} RealDeal */

export class Advice {
  element = h("div.ask-advice.panel", { tabindex: 0, role: "group" });
  /** The best move, once it is known. @type {string | null} */
  move = null;

  #about = "";
  #asking = new AbortController();
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /**
   * @param {RealDeal | null} deal null when there is nothing to advise on
   * @param {string[]} names
   */
  follow(deal, names) {
    const about = JSON.stringify([deal, names]);
    if (about === this.#about) return;
    this.#about = about;
    this.#asking.abort();
    this.move = null;
    if (deal) this.#ask(deal, names);
  }

  /**
   * @param {RealDeal} deal
   * @param {string[]} names
   */
  async #ask(deal, names) {
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#say(h("p.soft", t("coach.thinking")));
    try {
      await untilReady(signal, () => this.#say(h("p.soft", t("coach.warming"))));
      const hint = await call("GetAdvice", { real: deal }, signal);
      if (signal.aborted) return;
      /** @type {(better: string, other: string) => Promise<import("../protocol.js").Example>} */
      const example = (better, other) =>
        call("GetAdviceExample", { real: deal, better, other }, signal);
      const { body, spoken } = adviceNote(hint, { names, example });
      this.#say(body);
      announce(spoken ?? "");
      this.move = hint.suggestions[0]?.move ?? null;
      this.#onChange();
    } catch (error) {
      if (signal.aborted) return;
      this.#say([
        h("p", errorText(error)),
        button(t("app.try_again"), () => this.#ask(deal, names)),
      ]);
    }
  }

  /** @param {import("../core/dom.js").Child} body */
  #say(body) {
    fill(this.element, { "aria-label": t("advice.coach") }, body).scrollTo(0, 0);
  }
}
