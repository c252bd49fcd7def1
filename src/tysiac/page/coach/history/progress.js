// What the player should work on.
import { icon } from "../../art/icons.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { practiseLink, themeLink } from "../labels.js";
import { day } from "./figures.js";

/** @typedef {import("../../protocol.js").Statistics} Statistics */

/** @param {number} loss */
function points(loss) {
  return t("history.theme.points", { count: Math.round(loss) });
}

/** @param {import("../../protocol.js").Slip} slip */
function example({ game, deal, ply, loss, played }) {
  return h(
    "li",
    h(
      "a",
      { href: `/review/${game}?deal=${deal}&move=${ply + 1}` },
      t("history.theme.example", { day: day(played), deal }),
    ),
    h("span.soft", points(loss)),
  );
}

/** @param {Statistics} figures */
export function costliestTheme({ themes, themed_deals: deals }) {
  const [first, ...others] = themes;
  const title = h("h2", t("history.theme.title"));
  if (!first) return h("section.costliest", title, h("p", t("history.theme.none")));
  const [earlier, later] = first.halves;
  const cost = t("history.theme.cost", { count: first.slips, points: points(first.loss) });
  return h(
    "section.costliest",
    { "data-theme": first.theme },
    title,
    h("h3", t(`theme.${first.theme}`)),
    h("p", `${cost} ${t("history.theme.deals", { count: deals })}`),
    h("p", t(`history.theme.trend.${first.trend}`, { earlier, later })),
    h(
      "div.actions",
      h("a.button", { href: `/themes/${first.theme}` }, icon("learn"), t("history.theme.lesson")),
      practiseLink(first.theme),
    ),
    h("h3", t("history.theme.examples")),
    h("ul", first.examples.map(example)),
    others.length > 0 && [
      h("h3", t("history.theme.next")),
      h(
        "ul",
        others.map(({ theme, loss }) => h("li", themeLink(theme), h("span.soft", points(loss)))),
      ),
    ],
  );
}
