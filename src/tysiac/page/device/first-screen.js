// Answers for the first screen and its choices while the engine loads: a newcomer's from the build's
// home.json, and anyone else's from a copy of the engine's last answers.
import { fetchJson } from "../core/api.js";
import { pathOf } from "../core/host.js";
import { navigate } from "../core/router.js";
import { readKept, writeKept } from "./kept.js";

/** @typedef {Record<string, unknown>} Answers by the name of the request */

const REQUESTS = ["GetHome", "GetAchievements", "GetOpponents"];
const STORE = "first_screen";
/** Lets a burst of changes, and the moves that follow them, go first. */
const SETTLE_MS = 1000;

const atHome = () => pathOf(location) === "/";

export class FirstScreen {
  #engine;
  #ask;
  #isDealing;
  #started = false;
  /** The copy, if it has been shown. @type {Answers | undefined} */
  #shown;
  #timer = 0;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {(name: string) => Promise<unknown>} ask asks the engine
   * @param {() => boolean} isDealing whether Play has been pressed
   */
  constructor(engine, ask, isDealing) {
    this.#engine = engine;
    this.#ask = ask;
    this.#isDealing = isDealing;
    engine.reports.listen(({ type }) => type === "ready" && this.#start());
    engine.reports.listen((report) => {
      // A store that cannot be opened reads as empty too.
      if (report.type === "opened" && report.empty && engine.saving) this.#forget();
    });
  }

  /**
   * From the copy alone, without waiting for any word from the worker.
   * @param {string} name a request's
   */
  kept(name) {
    if (this.#started || !REQUESTS.includes(name)) return undefined;
    this.#shown ??= readKept(STORE);
    return this.#shown?.[name];
  }

  /**
   * @param {string} name a request's
   * @returns {Promise<unknown>} undefined if the engine must be asked
   */
  async answer(name) {
    if (this.#started || ![...REQUESTS, "GetSettings"].includes(name)) return undefined;
    const kept = this.kept(name);
    if (kept || !(await this.#engine.isNewcomer)) return kept;
    if (name === "GetSettings") return null;
    const home = fetchJson(new URL("../../home.json", import.meta.url).href);
    return (await home.finally(() => this.#engine.want()))[name];
  }

  /** The player's games may have changed. */
  changed() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#copy(), SETTLE_MS);
  }

  /** The browser has cleared the games, and left the copy. */
  #forget() {
    const shown = this.#shown;
    this.#shown = undefined;
    writeKept(STORE, undefined);
    if (shown) this.#drawAgain();
  }

  /** The copy is behind if a tab was closed just after a change. */
  async #start() {
    const shown = this.#shown;
    this.#shown = undefined;
    this.#started = true;
    if (!shown || !atHome()) return this.changed();
    const home = await this.#copy();
    if (home && JSON.stringify(home) !== JSON.stringify(shown)) this.#drawAgain();
  }

  /** Not if that would lose a tap. */
  #drawAgain() {
    const inUse = this.#isDealing() || document.querySelector("dialog[open]");
    if (atHome() && !inUse) navigate("/", { replace: true });
  }

  async #copy() {
    if (!this.#engine.ready || !this.#engine.saving) return null;
    const asked = REQUESTS.map(async (name) => [name, await this.#ask(name)]);
    const home = await Promise.all(asked).then(Object.fromEntries, () => null);
    if (home) writeKept(STORE, home);
    return home;
  }
}
