// Ask the coach: a deal at a real table, tapped in as it goes.
import { loadBoardStyles } from "../board/board.js";
import { fill, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { chooserStyle } from "../house-rules/chooser.js";
import { chosenRules } from "../house-rules/chosen.js";
import { AskModel } from "./model.js";
import { startView } from "./start.js";
import { AskView } from "./view.js";

const STYLES = ["../table/panels/arithmetic.css", "ask.css"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const model = new AskModel(signal);
  const [usual] = await Promise.all([
    chosenRules(),
    model.resume(),
    chooserStyle(),
    loadBoardStyles("compact"),
    ...STYLES.map((name) => loadStyle(new URL(name, import.meta.url))),
  ]);
  const view = new AskView(model, signal);
  /** @type {HTMLElement | null} */
  let paper = null;

  function draw() {
    const { asked, kept } = model;
    if (signal.aborted) return;
    if (asked && kept.deal) {
      paper = null;
      document.title = `${t("ask.title")} · ${t("app.name")}`;
      fill(root, view.element);
      view.draw(kept.deal, asked);
    } else {
      paper ??= screen(root, { title: t("ask.title") });
      fill(paper, startView(model, usual));
    }
  }

  model.changed.listen(draw);
  draw();
}
