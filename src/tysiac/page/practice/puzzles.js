// The puzzles' own screen: the rating, the next puzzle, and the themes.
import { call } from "../core/api.js";
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";

/** @param {import("../protocol.js").ThemeCount} count */
function themeRow({ theme, puzzles, solved }) {
  return h(
    "li",
    h(
      "a",
      { href: `/puzzles/next?theme=${theme}` },
      h("span", t(`theme.${theme}`)),
      h("span.soft.numeric", `${solved}/${puzzles}`),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [{ rating, tried, themes, due, waiting }] = await Promise.all([
    call("GetPuzzleProgress", {}, signal),
    loadStyle(new URL("./practice.css", import.meta.url)),
  ]);
  screen(
    root,
    { title: t("puzzles.title") },
    h(
      "div.practice",
      h("p.puzzle-rating", t("puzzles.rating"), h("b.numeric", rating)),
      tried === 0 && h("p", t("puzzles.intro")),
      h(
        "a.button.primary",
        { href: "/puzzles/next", "data-action": "next-puzzle" },
        tried === 0 ? t("puzzles.start") : t("puzzles.next"),
      ),
      h("h2", t("puzzles.own.title")),
      h("p", due + waiting > 0 ? t("puzzles.own.counts", { due, waiting }) : t("puzzles.own.none")),
      h("h2", t("puzzles.themes")),
      h("ul.practice-list", themes.map(themeRow)),
      h("p.field-hint", t("puzzles.rating_help")),
    ),
  );
}
