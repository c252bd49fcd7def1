// The ladder: the twelve opponents, weakest first, with the player's own rating among them.
import { icon } from "../art/icons.js";
import { portrait } from "../art/people/portraits.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { opponentName, opponentPortrait } from "../opponents/people.js";
import { fetchLadder, recordText } from "./record.js";

/** @type {(record: import("../protocol.js").RungRecord, suggested: boolean) => HTMLElement} */
function rung(record, suggested) {
  const { opponent, rating, won, unfinished } = record;
  const notes = [recordText(record), unfinished && t("ladder.unfinished")];
  return h(
    "li",
    h(
      "a.ladder-row",
      { href: `/ladder/${opponent}`, "data-opponent": opponent, ".suggested": suggested },
      h("span.ladder-face", opponentPortrait(opponent), won > 0 && icon("check")),
      h(
        "span",
        h("strong", opponentName(opponent)),
        suggested && [" ", h("small.ladder-next", t("ladder.suggested"))],
        notes.map((note) => note && [" ", h("small.soft", note)]),
      ),
      " ",
      h("span.numeric", rating),
    ),
  );
}

/** @param {import("../protocol.js").PlayerRating} rating */
function ownRow({ value, provisional }) {
  return h(
    "li.ladder-row.own",
    h("span.ladder-face", portrait(null)),
    h("strong", t(provisional ? "rating.provisional" : "rating.title")),
    " ",
    h("strong.numeric", value),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const records = await fetchLadder(root, signal);
  // Only now, since a match that has just been settled may change the suggestion.
  const rating = await call("GetRating", {}, signal);
  const rows = records.map((record) => rung(record, record.opponent === rating.suggested));
  const { value } = rating;
  if (value !== null)
    rows.splice(records.findLastIndex((each) => each.rating <= value) + 1, 0, ownRow(rating));
  screen(
    root,
    { title: t("ladder.title"), back: "/learn" },
    h(
      "div.ladder",
      h("p", t("ladder.intro")),
      value === null && h("p.field-hint", t("rating.needs", { count: rating.needs })),
      h("ul.ladder-rungs", rows),
    ),
  );
  root.querySelector(".suggested")?.scrollIntoView({ block: "nearest" });
}
