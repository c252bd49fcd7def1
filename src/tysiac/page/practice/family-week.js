// The family's week: who leads, what is left to play, and taking someone off the table.
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { signed, t } from "../core/i18n.js";
import { toast } from "../core/notice.js";
import { confirmSheet } from "../core/sheet.js";
import { arrow } from "./calendar.js";
import { dayAfter, daysText, dayText, today } from "./days.js";

/** @typedef {import("../protocol.js").Week} Week */
/** @typedef {import("../protocol.js").WeekRow} WeekRow */

const nameOf = (/** @type {WeekRow} */ { name }) => name ?? t("app.you");

/** Links to the fives that others have played. @param {Week["waiting"]} fives */
export function waitingList(fives) {
  return h(
    "ul.practice-list.family-waiting",
    fives.map(({ day, preset, names }) =>
      h(
        "li",
        h(
          "a",
          { href: `/daily?day=${day}&preset=${preset}` },
          h(
            "span",
            h("b", `${dayText(day)} · ${t(`option.preset.${preset}`)}`),
            h(
              "small.soft",
              names.map((name, at) => [at > 0 && ", ", h("bdi", name)]),
            ),
          ),
          h("span", { "aria-hidden": "true" }, "›"),
        ),
      ),
    ),
  );
}

/** Null until someone leads. @param {Week} week */
export function leaderLine({ rows }) {
  const leaders = rows.filter(({ place }) => place === 1);
  if (leaders.length === 0) return null;
  const lead = leaders.length > 1 ? "tied" : leaders[0]?.sender ? "other" : "own";
  return h("p.family-leader", t(`daily.leader.${lead}`, { names: leaders.map(nameOf).join(", ") }));
}

/** @param {Week} week */
function standings(week) {
  const leader = leaderLine(week);
  if (!leader) return h("p", t("daily.week_empty"));
  return [
    leader,
    h(
      "table.family-week",
      h("caption.visually-hidden", t("daily.week")),
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, h("span.visually-hidden", t("daily.place"))),
          h("th", { scope: "col" }, h("span.visually-hidden", t("daily.person"))),
          h("th", { scope: "col", "aria-label": t("daily.total") }, "Σ"),
        ),
      ),
      h(
        "tbody",
        week.rows.map((row) =>
          h(
            "tr",
            { ".own": !row.sender },
            h("td.soft", row.place),
            h(
              "th",
              { scope: "row" },
              h("bdi", nameOf(row)),
              h("small.soft", `${t("review.deals")}: ${row.deals}`),
            ),
            h("td.numeric", h("b", row.points === null ? "–" : signed(row.points))),
          ),
        ),
      ),
    ),
    h("p.field-hint", t("daily.week_help")),
  ];
}

/**
 * @param {Week} shown
 * @param {string} first the first day that has a five
 * @param {AbortSignal} signal
 */
export function familyWeek(shown, first, signal) {
  const element = h("section.family.calendar");

  /** @param {Week} week */
  function draw(week) {
    /** @type {(name: "previous" | "next", day: string) => HTMLElement} */
    const turn = (name, day) => {
      const open = () => call("GetWeek", { day }, signal).then(draw, complain);
      const exists = day >= first && (name === "previous" || day <= today());
      return arrow(name, "week", exists ? open : null);
    };
    fill(
      element,
      h("h2", t("daily.week")),
      h(
        "header",
        turn("previous", dayAfter(week.first, -1)),
        h("p", { "aria-live": "polite" }, daysText(week.first, week.last)),
        turn("next", dayAfter(week.last, 1)),
      ),
      standings(week),
      week.waiting.length > 0 && [h("h3", t("daily.waiting")), waitingList(week.waiting)],
    );
  }

  draw(shown);
  return element;
}

/** @type {(week: Week, removed: () => unknown) => HTMLElement} */
export function removalList({ rows }, removed) {
  /** @param {WeekRow} person */
  async function remove({ sender, name }) {
    const text = [h("p.family-leader", h("bdi", name)), h("p", t("daily.remove_help"))];
    if (!(await confirmSheet({ title: t("daily.remove_title"), text, yes: t("daily.remove") })))
      return;
    await call("RemovePerson", { sender });
    removed();
    toast(t("daily.removed"));
  }

  /** @param {WeekRow} person */
  function item(person) {
    const press = button(t("daily.remove"), () => remove(person).catch(complain), {
      name: "remove",
    });
    press.setAttribute("aria-label", `${t("daily.remove")}: ${person.name}`);
    return h("li", h("bdi", person.name), press);
  }

  return h(
    "details.practice-more.family-people",
    h("summary", t("daily.people")),
    h("ul.practice-list", rows.filter(({ sender }) => sender).map(item)),
  );
}
