// The table screen: sits the player down, and brings in the add-ons that this table needs.
import { loadBoardStyles } from "../board/board.js";
import { hostTransport } from "../core/api.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { showFailure } from "../core/router.js";
import { loadRuleBook } from "../core/rule-book.js";
import { onSetting, setting } from "../core/settings/settings.js";
import { prepareSound } from "../core/sound.js";
import { nextTask } from "../core/tasks.js";
import { letOpponentsTalk } from "../opponents/talk.js";
import { Additions, Table } from "./addons.js";
import { isDrill } from "./facts.js";
import { warnOfWeaker } from "./level-warning.js";
import { narrate } from "./narrator.js";
import { TableModel } from "./state.js";
import { TableView } from "./view.js";

const STYLES = [
  "controls/toolbar",
  "controls/dock",
  "panels/summary",
  "panels/arithmetic",
  "panels/note",
  "panels/side-panel",
  "panels/panels",
];

/** What a table's mode can ask for, by name. */
const ADDONS = {
  coach: () => lazy(import("../coach/table/addon.js")),
  drill: () => lazy(import("../drill/addon.js")),
  five: () => lazy(import("../practice/addon.js")),
  friends: () => lazy(import("../friends/addon/addon.js")),
  learner: () => lazy(import("../learner/addon.js")),
  lesson: () => lazy(import("../learn/lesson.js")),
  phone: () => lazy(import("../one-phone/addon.js")),
  rating: () => lazy(import("../rating/addon.js")),
  replay: () => lazy(import("../coach/table/replay.js")),
  review: () => lazy(import("../coach/table/review.js")),
};

/** The usual game's. @type {(keyof typeof ADDONS)[]} */
const LIKELY_ADDONS = ["coach", "review", "rating"];
/** Lets the cards be seen first. */
const SOUND_AFTER_MS = 300;

async function loadStyles() {
  const style = (/** @type {string} */ name) => loadStyle(new URL(`${name}.css`, import.meta.url));
  await Promise.all([loadBoardStyles(), nextTask().then(() => Promise.all(STYLES.map(style)))]);
}

/** Fetches all that the usual table needs, so that sitting down waits for no network. */
export function prepare() {
  return Promise.all([loadStyles(), ...LIKELY_ADDONS.map((name) => ADDONS[name]())]);
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  await nextTask();
  // A stylesheet that came later would have the whole table styled again.
  prepare().catch(() => undefined);
  await Promise.all([loadRuleBook(), loadStyles()]);
  // The table's connection and all of its add-ons' requests go this way.
  const transport = await hostTransport;
  if (signal.aborted) return undefined;
  const seated = new AbortController();
  signal.addEventListener("abort", () => seated.abort());
  const model = new TableModel(params.id, transport, seated.signal);
  const added = new Additions();
  const table = () => new Table(model, added);
  /** @type {TableView | null} */
  let view = null;
  let waiting = false;
  let due = false;

  /** @param {unknown} error */
  const report = (error) => {
    reportError(error);
    complain(error);
  };

  function begin() {
    const made = new TableView(root, model, added);
    fill(root, made.element);
    setTimeout(prepareSound, SOUND_AFTER_MS);
    warnOfWeaker(table());
    if (!isDrill(model.state)) letOpponentsTalk(table());
    // The game goes on without an add-on that fails to arrive.
    const attaching = model.state.table.addons.map((name) =>
      ADDONS[name]()
        .then((addon) => seated.signal.aborted || addon.attach(table()))
        .catch(report),
    );
    // The tutor's own check is added as it arrives, and so comes after this one.
    const coach = attaching[model.state.table.addons.indexOf("coach")];
    if (coach) model.moveChecks.push(() => !setting("tutor") || coach.then(() => true));
    Promise.all(attaching).then(() => {
      added.arriving = false;
      if (added.autoPlay && !seated.signal.aborted) model.allowAutoPlay();
      drawSoon();
    });
    return made;
  }

  function wait() {
    waiting = true;
    const room = h("div");
    fill(root, room);
    lazy(import("../friends/waiting.js"))
      .then(({ showWaiting }) => showWaiting(room, table()))
      .catch(report);
  }

  /** One move changes several things, and a phone has time to draw them only once. */
  function drawSoon() {
    if (!due) queueMicrotask(draw);
    due = true;
  }

  function draw() {
    due = false;
    if (seated.signal.aborted) return;
    if (!model.state) {
      fill(root, h("p.arriving", { role: "status" }, model.trouble?.()));
    } else if (model.state.game) {
      document.title = t("app.name");
      if (view) return view.draw();
      view = begin();
      nextTask("user-blocking").then(drawSoon);
    } else if (!waiting) wait();
  }

  model.changed.listen(drawSoon);
  model.heard.listen((message) => {
    if (message.type !== "closed") return;
    seated.abort();
    if (added.closingExpected) return;
    lazy(import("../friends/closed.js"))
      .then(({ showClosed }) => (signal.aborted ? undefined : showClosed(root, message)))
      .catch((error) => showFailure(root, error));
  });
  narrate(model);
  onSetting(drawSoon, signal);
  return {
    retranslate() {
      draw();
      added.retranslated.tell();
    },
  };
}
