// The Learn door: the next step, the chapters, and the other ways to learn.
import { icon } from "../art/icons.js";
import { call } from "../core/api.js";
import { h, loadStyle } from "../core/dom.js";
import { doorList } from "../core/doors.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";
import { opponentPortrait } from "../opponents/people.js";
import { chapterTitle, stepPath, stepTitle } from "./steps.js";

/** @typedef {import("../protocol.js").Course} Course */

export const courseStyle = () => loadStyle(new URL("./course.css", import.meta.url));

/** @type {(step: import("../protocol.js").CourseStep, lead: string) => HTMLElement} */
export function nextButton(step, lead) {
  return h(
    "a.button.primary.course-next",
    { href: stepPath(step), "data-action": "course-next" },
    h("span", h("small", lead), stepTitle(step)),
    icon("next"),
  );
}

/** @param {Course} course */
function whereNow(course) {
  const { next, chapters } = course;
  if (!next) return h("p.course-lead", t("course.finished"));
  const begun = chapters.some(({ steps }) => steps.some(({ done }) => done));
  return [
    !begun && h("p.course-lead", t("course.intro")),
    nextButton(next, begun ? chapterTitle(course, next.chapter) : t("course.start")),
  ];
}

/** @type {(course: Course, chapter: Course["chapters"][number]) => import("../core/doors.js").Door} */
function chapterDoor(course, { name, steps }) {
  const done = steps.filter((step) => step.done).length;
  const counted = t("course.counted", { done, steps: steps.length });
  const opponent = steps.find(({ kind }) => kind === "opponent")?.name ?? "";
  const finished = done === steps.length;
  return {
    href: `/learn/${name}`,
    icon: finished ? "check" : opponentPortrait(opponent),
    title: chapterTitle(course, name),
    text: finished ? t("course.done") : done > 0 ? counted : t(`course.chapter.${name}.about`),
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [course] = await Promise.all([call("GetCourse", {}, signal), courseStyle()]);
  screen(
    root,
    { title: t("home.learn") },
    h(
      "div.course",
      whereNow(course),
      h("h2", t("course.title")),
      doorList(course.chapters.map((chapter) => chapterDoor(course, chapter))),
      h("h2", t("course.more")),
      doorList([
        { href: "/ladder", icon: "ladder", title: t("ladder.title") },
        { href: "/drill", icon: "eye", title: t("drill.title") },
        { href: "/puzzles", icon: "puzzle", title: t("puzzles.title") },
        { href: "/rules", icon: "book", title: t("home.rules") },
        { href: "/themes", icon: "hint", title: t("themes.title") },
        { href: "/trust", icon: "shield", title: t("home.trust") },
      ]),
    ),
  );
}
