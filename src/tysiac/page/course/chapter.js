// One chapter: its lessons, its puzzles and its opponent, in any order that the player likes.
import { icon } from "../art/icons.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { doorList } from "../core/doors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { opponentPortrait } from "../opponents/people.js";
import { courseStyle, nextButton } from "./course.js";
import { chapterTitle, stepPath, stepTitle } from "./steps.js";

/** @typedef {import("../protocol.js").CourseStep} Step */

/** @param {Step} step @returns {import("../core/doors.js").Door} */
function door(step) {
  const isLesson = step.kind === "lesson";
  const about = isLesson ? undefined : t(`habit.${step.name}`);
  return {
    href: stepPath(step),
    icon: step.done ? "check" : isLesson ? "learn" : opponentPortrait(step.name),
    title: stepTitle(step),
    text: step.done ? t("course.done") : about,
  };
}

/** @param {Step} step */
function puzzleLink(step) {
  const label = step.done ? `${stepTitle(step)}: ${t("course.done")}` : stepTitle(step);
  return h(
    step.done ? "a.button.done" : "a.button",
    { href: stepPath(step), "aria-label": label, "data-action": `puzzle-${step.name}` },
    step.done ? icon("check") : step.name,
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  const [course] = await Promise.all([call("GetCourse", {}, signal), courseStyle()]);
  const chapter = course.chapters.find(({ name }) => name === params.chapter);
  if (!chapter) return navigate("/learn", { replace: true });
  const { name, steps } = chapter;
  /** @param {Step["kind"]} kind */
  const ofKind = (kind) => steps.filter((step) => step.kind === kind);
  const own = steps.find(({ done }) => !done);
  const next = own ?? course.next;
  const lead = steps.some(({ done }) => done) ? t("course.go_on") : t("course.start");
  screen(
    root,
    { title: chapterTitle(course, name), back: "/learn" },
    h(
      "div.course",
      h("p.course-lead", t(`course.chapter.${name}.about`)),
      next && nextButton(next, own ? lead : chapterTitle(course, next.chapter)),
      h("h2", t("course.lessons")),
      doorList(ofKind("lesson").map(door)),
      h("h2", t("puzzles.title")),
      h("div.course-puzzles", ofKind("puzzle").map(puzzleLink)),
      h("h2", t("course.opponent")),
      doorList(ofKind("opponent").map(door)),
    ),
  );
}
