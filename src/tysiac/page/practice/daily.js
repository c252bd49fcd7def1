// Today's five, or an earlier day's: `/daily?day=2027-01-31&preset=polish`. Someone's shared
// result is `/daily/CODE`.
import { icon } from "../art/icons.js";
import { call } from "../core/api.js";
import { button, menuChoice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { navigate } from "../core/router.js";
import { book } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { styled } from "../friends/parts.js";
import { chosenRules } from "../house-rules/chosen.js";
import { nearestPreset } from "../house-rules/presets.js";
import { calendarView } from "./calendar.js";
import { dayAfter, dayText, IN_FULL, onNewDay, today } from "./days.js";
import { familyWeek, leaderLine, removalList, waitingList } from "./family-week.js";
import { FiveView } from "./five.js";
import { openCode, pasteForm } from "./paste.js";
import { fiveAddress } from "./results.js";
import { openShare } from "./share.js";

needStyle(new URL("./family-table.css", import.meta.url));

/** @typedef {import("../protocol.js").CalendarDay} CalendarDay */

/** A five that midnight came in the middle of. @param {CalendarDay[]} days */
function fromYesterday(days) {
  const yesterday = dayAfter(today(), -1);
  const left = days.find(({ day, done, on_its_day }) => day === yesterday && on_its_day && !done);
  const href = `/daily?day=${left?.day}&preset=${left?.preset}`;
  return left && h("a.button", { href, "data-action": "yesterday" }, t("daily.yesterday"));
}

/** What is unusual about a five that a link has led to. @type {(day: string, otherRules: boolean) => import("../core/dom.js").Child} */
const surprises = (day, otherRules) => [
  day > today() && h("p.field-hint", t("daily.tomorrow")),
  otherRules && h("p.field-hint", t("daily.their_rules")),
];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  // The code leaves the address, or a reload would bring back someone who has been removed.
  if (params.code)
    return navigate(fiveAddress(await openCode(params.code, signal)), { replace: true });
  const day = query.get("day") ?? today();
  const [calendar, rules] = await Promise.all([
    call("GetCalendar", { today: today() }, signal),
    chosenRules(),
    styled(),
  ]);
  if (!query.has("day") && day < calendar.first) {
    const why = t("daily.wrong_clock", { day: dayText(day, IN_FULL) });
    screen(root, { title: t("daily.title") }, h("p", { role: "alert" }, why));
    return;
  }
  const begun = calendar.days.filter((each) => each.day === day).map((each) => each.preset);
  const usual = nearestPreset(rules).name;
  const preset = query.get("preset") ?? (begun.includes(usual) ? usual : (begun[0] ?? usual));
  const [sheet, week] = await Promise.all([
    call("GetFive", { five: `${day}.${preset}` }, signal),
    call("GetWeek", { day }, signal),
  ]);
  const fresh = sheet.rows.length === 0;
  const hasFamily = week.rows.length > 1;
  const elsewhere = week.waiting.filter((each) => each.day === day && each.preset !== preset);
  const five = new FiveView(
    sheet,
    signal,
    (leads) =>
      leads &&
      button(t("daily.share"), () => openShare(sheet, leads), {
        primary: leads.length === sheet.length,
        icon: "upload",
        name: "share",
      }),
  );
  const presets = menuChoice({
    name: "preset",
    label: t("house.presets"),
    value: preset,
    options: Object.keys(book.presets).map((value) => ({
      value,
      label: t(`option.preset.${value}`),
    })),
    onChange: (name) => navigate(`/daily?day=${day}&preset=${name}`, { replace: true }),
  });
  screen(
    root,
    { title: t("daily.title") },
    h(
      "div.practice",
      h("h2", dayText(day, IN_FULL)),
      fresh ? h("p", t("daily.intro")) : leaderLine(week),
      presets,
      fresh && sheet.rivals.length > 0 && surprises(day, preset !== usual),
      five.element,
      fresh &&
        elsewhere.length > 0 &&
        h("section.family", h("h3", t("daily.elsewhere")), waitingList(elsewhere)),
      day === today() && fromYesterday(calendar.days),
      hasFamily
        ? familyWeek(week, calendar.first, signal)
        : h("p.field-hint", t("daily.family_intro")),
      h(
        "div",
        hasFamily && removalList(week, () => navigate(fiveAddress(sheet), { replace: true })),
        pasteForm(),
      ),
      calendarView(calendar, day),
      h(
        "a.button",
        { href: "/challenge", "data-action": "challenge" },
        icon("friends"),
        t("challenge.title"),
      ),
      h("p.field-hint", t("daily.no_ranking")),
    ),
  );
  five.showLatest();
  if (!query.has("day")) onNewDay(() => navigate("/daily", { replace: true }), signal);
}
