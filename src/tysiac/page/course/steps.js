// The steps of the course: each one's address and title, and which follows it.
import { hasMessage, t } from "../core/i18n.js";
import { opponentName } from "../opponents/people.js";

/** @typedef {import("../protocol.js").Course} Course */
/** @typedef {Omit<import("../protocol.js").CourseStep, "done">} Step */

/** The deal that is played at a real table. @type {Step} */
export const GUIDED = { chapter: "basics", kind: "lesson", name: "deal" };

/** With no step left, it leads to the course itself. @param {Step | null} [step] */
export function stepPath(step) {
  if (!step) return "/learn";
  return step.kind === "opponent" ? `/ladder/${step.name}` : `/learn/${step.chapter}/${step.name}`;
}

/** A lesson that is named after a theme has that theme's words. @param {string} name */
export const isTheme = (name) => hasMessage(`theme.${name}`);

/** @param {Step} step */
export function stepTitle({ kind, name }) {
  if (kind === "puzzle") return t("puzzles.numbered", { number: name });
  if (kind === "opponent") return t("course.match", { name: opponentName(name) });
  if (name === GUIDED.name) return t("lesson.title");
  return isTheme(name) ? t(`theme.${name}`) : t(`course.lesson.${name}.title`);
}

/** In its chapter, done or not. @type {(course: Course, step: Step) => Step | undefined} */
export function stepAfter({ chapters }, { chapter, name }) {
  const steps = chapters.find((each) => each.name === chapter)?.steps ?? [];
  return steps[steps.findIndex((step) => step.name === name) + 1];
}

/** What a button says that leads on to a step. @param {Step} [step] */
export function onwardLabel(step) {
  return step ? t("course.next", { title: stepTitle(step) }) : t("course.go_on");
}

/** @type {(course: Course, name: string) => string} */
export function chapterTitle({ chapters }, name) {
  const number = chapters.findIndex((each) => each.name === name) + 1;
  return `${number}. ${t(`course.chapter.${name}.title`)}`;
}
