// The table screen: sits the player down, and brings in the add-ons that this table needs.
import { ApiError } from "../core/api.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { showFailure } from "../core/router.js";
import { onSetting } from "../core/settings.js";
import { Additions, Table } from "./addons.js";
import { Board } from "./board.js";
import { narrate } from "./narrator.js";
import { Sitting } from "./sitting.js";

const STYLES = [
  "layout",
  "cards",
  "seats",
  "seat-sizes",
  "felt",
  "trick",
  "calls",
  "corners",
  "wedding",
  "toolbar",
  "dock",
  "summary",
  "note",
  "peeks",
];

/** @param {import("../core/types.js").Setup} table */
function addOnsFor({ kind }) {
  if (kind === "lesson") return [import("../learn/lesson.js")];
  if (kind === "practice") return [import("../coach/addon.js")];
  return [import("../coach/addon.js"), import("../friends/addon.js")];
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  await Promise.all(STYLES.map((name) => loadStyle(new URL(`${name}.css`, import.meta.url))));
  if (signal.aborted) return undefined;
  const seated = new AbortController();
  signal.addEventListener("abort", () => seated.abort());
  const sitting = new Sitting(params.id, seated.signal);
  const added = new Additions();
  const table = () => new Table(sitting, added);
  /** @type {Board | null} */
  let board = null;
  let waiting = false;

  /** @param {unknown} error */
  const report = (error) => {
    reportError(error);
    complain(error);
  };

  function begin() {
    const made = new Board(root, sitting, added);
    fill(root, made.element);
    // The game goes on without an add-on that fails to arrive.
    for (const loading of addOnsFor(sitting.state.table)) {
      loading.then((addOn) => seated.signal.aborted || addOn.attach(table())).catch(report);
    }
    return made;
  }

  function wait() {
    waiting = true;
    const room = h("div");
    fill(root, room);
    import("../friends/waiting.js")
      .then(({ showWaiting }) => showWaiting(room, table()))
      .catch(report);
  }

  function draw() {
    if (seated.signal.aborted) return;
    if (!sitting.state) {
      fill(root, h("p.arriving", { role: "status" }, sitting.trouble?.()));
    } else if (sitting.state.game) {
      document.title = t("app.name");
      board ??= begin();
      board.draw();
    } else if (!waiting) wait();
  }

  sitting.changed.listen(draw);
  sitting.heard.listen((message) => {
    if (message.type !== "closed") return;
    seated.abort();
    showFailure(root, new ApiError(404, /** @type {any} */ (message)));
  });
  narrate(sitting);
  onSetting(draw, signal);
  return {
    retranslate() {
      draw();
      added.retranslated.tell();
    },
  };
}
