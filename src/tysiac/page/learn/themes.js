// The coach's themes: a list of them, and for each a short lesson with a position to think about.
import { icon } from "../art/icons.js";
import { Board, loadBoardStyles } from "../board/board.js";
import { moveChips, practiseLink, themeLink } from "../coach/labels.js";
import { reviewPosition } from "../coach/review/position.js";
import { call } from "../core/api.js";
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { book } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { wayBackFinder } from "../core/way-back.js";
import { parseMove, seatNames } from "../core/words.js";
import { chosenRules } from "../house-rules/chosen.js";
import { changesTo } from "../house-rules/presets.js";

/** @typedef {import("../protocol.js").ThemePage} ThemePage */

const wayBack = wayBackFinder("/themes", /^\/themes\//);

/** @type {(root: HTMLElement, pages: ThemePage[]) => void} */
function showList(root, pages) {
  const links = pages.map(({ theme }) => h("li", themeLink(theme)));
  screen(
    root,
    { title: t("themes.title"), back: "/rules#tips" },
    h("article.learn", h("p.learn-lead", t("themes.intro")), h("ol.theme-list", links)),
  );
}

/** @type {(root: HTMLElement, page: ThemePage, standard: boolean, next?: ThemePage) => void} */
function showTheme(root, { theme, steps, better, worse }, standard, next) {
  const names = seatNames([null, null, null], 0);
  const position = reviewPosition({ steps, made: 1, names, seat: 0, open: false, asking: true });
  const board = new Board("compact", { onCard() {} });
  /** @param {boolean} answered */
  function draw(answered) {
    const advised = answered ? parseMove(better).cards : [];
    const hand = position.hand.map(({ card }) => ({ card, advised: advised.includes(card) }));
    board.draw({ ...position, hand });
  }
  /** @param {string} part */
  const text = (part) => t(`themes.${theme}.${part}`, { left: names[1], right: names[2] });
  const answer = h(
    "details.theme-answer",
    { ontoggle: ({ target }) => draw(target.open) },
    h("summary", t("themes.answer")),
    h("p", h("strong", t("themes.better")), " ", moveChips(better)),
    h("p", text("answer")),
  );
  // In the order of their text, which gives nothing away.
  const [one, other] = [better, worse].sort().map((move) => moveChips(move));
  screen(
    root,
    { title: t("themes.title"), back: wayBack() },
    h(
      "article.learn.theme",
      h("h2", t(`theme.${theme}`)),
      h("p", text("idea")),
      h("div.theme-board.plate", board.element),
      h("p", text("position")),
      h("p.theme-choice", one, ` ${t("themes.or")} `, other, "?"),
      answer,
      !standard && h("p.field-hint", t("themes.other_rules")),
      h("p", practiseLink(theme)),
      next &&
        h(
          "a.learn-link",
          { href: `/themes/${next.theme}`, "data-action": "next-theme" },
          icon("next"),
          t(`theme.${next.theme}`),
        ),
      h("a.learn-link", { href: "/themes" }, icon("book"), t("themes.all")),
    ),
  );
  document.title = `${t(`theme.${theme}`)} · ${t("app.name")}`;
  draw(false);
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  const styles = ["learn", "themes", "../coach/advice"].map((name) =>
    loadStyle(new URL(`./${name}.css`, import.meta.url)),
  );
  const [pages, rules] = await Promise.all([
    call("GetThemes", {}, signal),
    chosenRules(),
    loadBoardStyles("compact"),
    ...styles,
  ]);
  const index = pages.findIndex(({ theme }) => theme === params.code);
  const page = pages[index];
  const standard = changesTo(book.presets.standard, rules).length === 0;
  if (page) showTheme(root, page, standard, pages[index + 1]);
  else if (params.code) navigate("/themes", { replace: true });
  else showList(root, pages);
}
