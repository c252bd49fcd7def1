// Everyone's figures in a day's five. The app sends none of a deal that the player has not finished.
import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { total } from "./results.js";

/** @param {import("./results.js").FiveSheet} sheet */
export function familyDay({ rows, rivals, length }) {
  const deals = Array.from({ length }, (_, at) => at);
  const own = rows.map((row) => row.own);
  const player = { sender: "", name: t("app.you"), scores: own, played: own.length };
  const people = [player, ...rivals]
    .map((person) => ({ ...person, total: total([...person.scores]) ?? 0 }))
    .sort((a, b) => b.scores.length - a.scores.length || b.total - a.total);
  const others = rivals.filter((each) => each.other_engine).map(({ name }) => name);

  /** @type {(sign: string, words: string) => HTMLElement} */
  const blank = (sign, words) =>
    h("td.soft", h("span", { "aria-hidden": "true" }, sign), h("span.visually-hidden", words));

  /** @type {(person: typeof people[number], at: number) => HTMLElement} */
  function cell({ scores, played }, at) {
    const score = scores[at];
    if (score) return h("td.numeric", signed(score.net));
    return at < played ? blank("?", t("daily.hidden")) : blank("–", t("daily.not_played"));
  }

  return h(
    "section.family",
    h("h2", t("daily.family")),
    rivals.some(({ played }) => played > rows.length) && h("p.field-hint", t("daily.hidden_help")),
    h(
      "table.family-day",
      h("caption.visually-hidden", t("advice.head.net")),
      h(
        "thead",
        h(
          "tr",
          deals.map((at) => h("th", { scope: "col" }, at + 1)),
          h("th", { scope: "col", "aria-label": t("daily.total") }, "Σ"),
        ),
      ),
      people.map((person) =>
        h(
          "tbody",
          { key: person.sender || "own", ".own": !person.sender },
          h("tr", h("th", { scope: "rowgroup", colspan: length + 1 }, h("bdi", person.name))),
          h(
            "tr",
            deals.map((at) => cell(person, at)),
            person.scores.length > 0
              ? h("td.numeric", h("b", signed(person.total)))
              : cell(person, 0),
          ),
        ),
      ),
    ),
    others.length > 0 && h("p.five-note", t("daily.other_engine", { names: others.join(", ") })),
  );
}
