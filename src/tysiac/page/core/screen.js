// The frame of every screen that is read rather than played: a sheet of paper on the cloth.
import { icon } from "../art/icons.js";
import { iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { openLanguages } from "./settings/sheet.js";

/**
 * @param {HTMLElement} root
 * @param {{title: string, back?: string, wide?: boolean}} frame
 * @param {import("./dom.js").Child[]} children
 * @returns {HTMLElement} the paper
 */
export function screen(root, { title, back = "/", wide = false }, ...children) {
  document.title = `${title} · ${t("app.name")}`;
  const paper = fill(h("div.screen-paper.panel.cut"), ...children);
  fill(
    root,
    h(
      wide ? "div.screen.wide" : "div.screen",
      h(
        "div.screen-head",
        h(
          "a.button.round.quiet",
          { href: back, "aria-label": t("app.back"), "data-action": "back" },
          icon("back"),
        ),
        h("h1", title),
        iconButton("globe", t("settings.language"), openLanguages, "language"),
      ),
      paper,
    ),
  );
  return paper;
}
