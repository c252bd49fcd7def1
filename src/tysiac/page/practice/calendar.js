// A month of dailies, each a link, and the streak.
import { iconButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { capital, t } from "../core/i18n.js";
import { dayText, monthDays, monthOf, today } from "./days.js";

/** A week from Monday, for the names of its days. */
const WEEK = monthDays("2026-06-01").slice(0, 7).map(String);

/**
 * @param {"previous" | "next"} name
 * @param {"week" | "month"} span
 * @param {(() => unknown) | null} turn null at either end
 */
export function arrow(name, span, turn) {
  const press = () => turn?.();
  const element = iconButton(name, t(`daily.${name}.${span}`), press, `${name}-${span}`);
  element.setAttribute("aria-disabled", String(!turn));
  return element;
}

/**
 * @param {import("../protocol.js").Calendar} calendar
 * @param {string} shown the day that is open
 */
export function calendarView({ first, days, streak, longest }, shown) {
  const element = h("section.calendar", { "aria-label": t("daily.calendar") });

  /** @param {string} day */
  function dayCell(day) {
    const number = Number(day.slice(-2));
    const begun = days.filter((each) => each.day === day);
    if (day > today() && begun.length === 0) return h("span.soft", number);
    const state = begun.some(({ done }) => done) ? "done" : begun.length > 0 && "begun";
    const attributes = {
      href: `/daily?day=${day}`,
      key: day,
      "data-state": state,
      "aria-current": day === shown && "date",
      "aria-label": [dayText(day), state && t(`daily.state.${state}`)].filter(Boolean).join(", "),
    };
    return h("a", attributes, number);
  }

  /** @param {string} month its first day */
  function draw(month) {
    /** @type {(name: "previous" | "next", other: string) => HTMLElement} */
    const turn = (name, other) => {
      const open = other < month ? other >= monthOf(first) : other <= today();
      return arrow(name, "month", open ? () => draw(other) : null);
    };
    const title = capital(dayText(month, { month: "long", year: "numeric" }));
    fill(
      element,
      h(
        "header",
        turn("previous", monthOf(month, -1)),
        h("h2", { "aria-live": "polite" }, title),
        turn("next", monthOf(month, 1)),
      ),
      h(
        "div.calendar-days",
        WEEK.map((day) => h("b", { "aria-hidden": "true" }, dayText(day, { weekday: "short" }))),
        monthDays(month).map((day) => (day ? dayCell(day) : h("span"))),
      ),
      longest > 0 && h("p.calendar-streak", t("daily.streak", { streak, longest })),
      h("p.field-hint", t("daily.calendar_help")),
    );
  }

  draw(monthOf(shown));
  return element;
}
