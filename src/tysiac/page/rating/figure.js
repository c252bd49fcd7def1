// The rating as a figure, wherever it is shown.
import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";

needStyle(new URL("./rating.css", import.meta.url));

/**
 * @param {import("../protocol.js").PlayerRating} rating
 * @param {number | null} [change]
 */
export function ratingFigure({ value, provisional, needs }, change = null) {
  if (value === null) return h("p.rating-needs", t("rating.needs", { count: needs }));
  return h(
    "p.rating-figure",
    { "data-rating": value },
    h("span", t(provisional ? "rating.provisional" : "rating.title")),
    " ",
    h(
      "span.rating-value.numeric",
      h("strong", value),
      change !== null && [" ", h("b", { ".up": change > 0 }, `(${signed(change)})`)],
    ),
  );
}
