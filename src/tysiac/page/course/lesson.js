// One step of a chapter: `/learn/basics/tricks` is a lesson, and `/learn/basics/3` a puzzle.
import { call, requestKey } from "../core/api.js";
import { button } from "../core/controls.js";
import { h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { chosenRules } from "../house-rules/chosen.js";
import { paragraphsNamed } from "../learn/chapters.js";
import { FIGURES } from "../learn/figures.js";
import { loadPuzzleStyles } from "../practice/puzzle-frame.js";
import { otherRulesNote } from "./other-rules.js";
import { GUIDED, isTheme, onwardLabel, stepAfter, stepPath, stepTitle } from "./steps.js";
import { Tasks } from "./tasks.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root
 * @property {import("./steps.js").Step} step
 * @property {import("../protocol.js").Rules} rules the player's own
 * @property {import("../practice/puzzle.js").Way} way
 * @property {AbortSignal} signal
 */

/** The one that was left halfway, or a new one. @param {Visit} visit */
async function goToGuidedDeal({ rules, signal }) {
  const { id } = await call("NewTable", { key: requestKey(), kind: "lesson", rules }, signal);
  navigate(`/table/${id}`, { replace: true });
}

/** @param {Visit} visit */
async function showChapterPuzzle({ root, step: { chapter, name }, rules, way, signal }) {
  const [id, { showPuzzle }] = await Promise.all([
    call("GetCoursePuzzle", { chapter, place: Number(name), rules }, signal),
    lazy(import("../practice/puzzle.js")),
  ]);
  await showPuzzle(root, id, way, signal);
}

/** First the idea to read, and then the board. @param {Visit} visit */
async function showLesson({ root, step, rules: own, way, signal }) {
  const { name } = step;
  const [lesson] = await Promise.all([
    call("GetCourseLesson", { lesson: name, rules: own }, signal),
    loadPuzzleStyles(),
    loadStyle(new URL("../learn/learn.css", import.meta.url)),
    loadStyle(new URL("./course-lesson.css", import.meta.url)),
  ]);
  const { rules, paragraphs } = lesson;
  const begin = () => new Tasks(name, lesson, way, signal).show(root);
  screen(
    root,
    { title: t("course.lesson"), back: way.back },
    h(
      "article.learn.course-idea",
      h("h2", stepTitle(step)),
      h("p", isTheme(name) ? t(`themes.${name}.idea`) : t(`course.lesson.${name}.idea`)),
      paragraphsNamed(rules, paragraphs).map((each) => [
        h("p", each.text),
        FIGURES[each.name]?.(rules),
      ]),
      otherRulesNote(rules, own),
      button(t("course.try_it"), begin, { primary: true, name: "lesson-begin" }),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  const [course, rules] = await Promise.all([call("GetCourse", {}, signal), chosenRules()]);
  const steps = course.chapters.find(({ name }) => name === params.chapter)?.steps;
  const step = steps?.find(({ kind, name }) => kind !== "opponent" && name === params.lesson);
  if (!step) return navigate("/learn", { replace: true });
  const after = stepAfter(course, step);
  const back = `/learn/${step.chapter}`;
  const way = { title: stepTitle(step), back, next: stepPath(after), onward: onwardLabel(after) };
  const visit = { root, step, rules, way, signal };
  if (step.kind === "puzzle") return showChapterPuzzle(visit);
  return step.name === GUIDED.name ? goToGuidedDeal(visit) : showLesson(visit);
}
