// The guided first deal: notes laid over an ordinary table.
import { wreath } from "../art/ornament.js";
import { portrait } from "../art/people/portraits.js";
import { h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { ruleNumbers } from "../core/rule-book.js";
import { isChosen, setSetting, setting } from "../core/settings/settings.js";
import { openSheet } from "../core/sheet.js";
import { otherRulesNote } from "../course/other-rules.js";
import { GUIDED, stepAfter, stepPath } from "../course/steps.js";
import { chosenRules } from "../house-rules/chosen.js";
import { paragraphsNamed } from "./chapters.js";
import { onCloth, ranking } from "./figures.js";

/** @typedef {import("../core/types.js").Table} Table */
/** @typedef {import("../protocol.js").LessonStep} Step */
/** @typedef {import("../protocol.js").Rules} Rules */

/**
 * The steps since the learner's last move. After a reload the opponents have already answered it,
 * and the notes on their moves are still to be read.
 * @param {Step[]} steps
 * @param {number} made how many moves have been made
 */
function stepsDue(steps, made) {
  const earlier = steps.filter((step) => step.made <= made);
  return earlier.slice(earlier.findLastIndex((step) => step.move && step.made < made) + 1);
}

/** Whether the learner has done as the notes asked so far.
 * @type {(steps: Step[], history: [number, string][]) => boolean} */
const onCourse = (steps, history) =>
  steps.every(({ made, move }) => !move || (history[made]?.[1] ?? move) === move);

/**
 * The lesson's table goes, or the first screen would offer it in place of a new game.
 * @param {Table} table
 * @param {string} path
 */
async function leaveFor(table, path) {
  table.expectClosing();
  await table.call("DeleteGame", { game: table.id }).catch(complain);
  navigate(path, { replace: true });
}

/** Stores that the deal has been played, which may be done twice. @param {Table} table */
function finish(table) {
  if (!isChosen("level")) setSetting("level", "beginner");
  return table.call("FinishLesson", { lesson: GUIDED.name });
}

/** @param {Table} table */
async function backToCourse(table) {
  const course = await finish(table).catch(complain);
  if (course) await leaveFor(table, stepPath(stepAfter(course, GUIDED)));
}

/** @type {(rules: Rules, own: Rules) => void} */
function welcome(rules, own) {
  openSheet({
    title: t("lesson.title"),
    name: "lesson-welcome",
    body: h(
      "div.learn-welcome",
      h("p", t("lesson.welcome", ruleNumbers(rules))),
      h("p", t("lesson.ranks")),
      onCloth([ranking()]),
      otherRulesNote(rules, own),
    ),
    actions: [{ label: t("lesson.next"), name: "lesson-begin", primary: true }],
  });
}

/** @type {(table: Table, rules: Rules) => void} */
function congratulate(table, rules) {
  const numbers = ruleNumbers(rules);
  openSheet({
    title: t("lesson.finished"),
    name: "lesson",
    body: [
      h("div.learn-prize", wreath(), portrait(null)),
      ["bidder", "defenders", "onward"].map((part) => h("p", t(`lesson.scored.${part}`, numbers))),
      paragraphsNamed(rules, ["barrel"]).map(({ text }) => h("p", text)),
    ],
    actions: [
      {
        label: t("course.go_on"),
        name: "course-next",
        primary: true,
        onPress: () => backToCourse(table),
      },
    ],
  });
}

/** @param {Table} table */
export async function attach(table) {
  table.forbidAutoPlay();
  const { rules } = table.state.table;
  const [steps, own] = await Promise.all([
    table.call("GetLesson", { rules }),
    chosenRules(),
    loadStyle(new URL("./learn.css", import.meta.url)),
  ]);
  if (table.signal.aborted) return;
  const guiding = () => setting("unguided") !== table.id;
  let shown = -1;
  /** The notes that the learner has pressed Next on. @type {Set<string>} */
  const read = new Set();
  /** @type {(() => void) | undefined} */
  let release;

  function clear() {
    table.restrict(null);
    table.highlight(null);
    table.spotlight(null);
    table.note(null);
    goOn();
  }

  function goOn() {
    const held = release;
    release = undefined;
    held?.();
  }

  /** @param {Step} step */
  function present({ note, move, cards, spotlight }) {
    const onPress = () => {
      read.add(note);
      draw();
    };
    const next = { label: t("lesson.next"), name: "lesson-next", primary: true, onPress };
    table.restrict(move ? [move] : [], move ? t("lesson.follow") : t("lesson.read_first"));
    table.highlight(move ? [move] : cards);
    table.spotlight(spotlight);
    table.note({
      body: h("p", { "data-step": note }, t(`lesson.step.${note}`, ruleNumbers(rules))),
      actions: move ? [] : [next],
    });
    if (move) goOn();
    else release ??= table.hold();
  }

  function draw() {
    const { game } = table.state;
    if (!game || !guiding() || !onCourse(steps, game.history)) return clear();
    const made = game.history.length;
    if (shown !== made) {
      shown = made;
      if (made === 0) welcome(rules, own);
      if (game.phase === "over") congratulate(table, rules);
    }
    const step = stepsDue(steps, made).find(({ note }) => !read.has(note));
    if (step) present(step);
    else clear();
  }

  table.addMenuItem({
    name: "lesson-free",
    icon: "forward",
    label: () => t("lesson.free"),
    when: guiding,
    onPress: () => {
      setSetting("unguided", table.id);
      draw();
    },
  });
  table.addMenuItem({
    name: "lesson-again",
    icon: "learn",
    label: () => t("lesson.again"),
    onPress: () => leaveFor(table, stepPath(GUIDED)),
  });
  table.addSummaryButton({
    name: "lesson-done",
    label: () => t("course.go_on"),
    onPress: () => backToCourse(table),
  });
  // From the second deal on it is an ordinary table, with the coach in place of the notes.
  const reopen = () => navigate(`/table/${table.id}`, { replace: true });
  table.onShow(({ game }) => {
    if (game?.deal !== 1) return reopen();
    if (game.phase === "over") finish(table).catch(complain);
    draw();
  });
}
