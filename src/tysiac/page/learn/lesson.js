// The guided first deal: notes laid over an ordinary table.
import { wreath } from "../art/ornament.js";
import { portrait } from "../art/people/portraits.js";
import { h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { isChosen, setSetting, setting } from "../core/settings/settings.js";
import { openSheet } from "../core/sheet.js";
import { onCloth, ranking } from "./figures.js";

/** @typedef {import("../core/types.js").Table} Table */
/** @typedef {import("../protocol.js").LessonStep} Step */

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

/** @param {Table} table */
function realGame(table) {
  if (!isChosen("level")) setSetting("level", "beginner");
  return leaveFor(table, "/");
}

function welcome() {
  openSheet({
    title: t("lesson.title"),
    name: "lesson-welcome",
    body: h(
      "div.learn-welcome",
      h("p", t("lesson.welcome")),
      h("p", t("lesson.ranks")),
      onCloth([ranking()]),
    ),
    actions: [{ label: t("lesson.next"), name: "lesson-begin", primary: true }],
  });
}

/** @param {Table} table */
function congratulate(table) {
  openSheet({
    title: t("lesson.finished"),
    name: "lesson",
    body: [
      h("div.learn-prize", wreath(), portrait(null)),
      ["bidder", "defenders", "onward"].map((part) => h("p", t(`lesson.scored.${part}`))),
    ],
    actions: [
      {
        label: t("lesson.real_game"),
        name: "real-game",
        primary: true,
        onPress: () => realGame(table),
      },
    ],
  });
}

/** @param {Table} table */
export async function attach(table) {
  table.forbidAutoPlay();
  const [steps] = await Promise.all([
    table.call("GetLesson", {}),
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
      body: h("p", { "data-step": note }, t(`lesson.step.${note}`)),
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
      if (made === 0) welcome();
      if (game.phase === "over") congratulate(table);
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
    onPress: () => leaveFor(table, "/learn"),
  });
  table.addSummaryButton({
    name: "lesson-done",
    label: () => t("lesson.leave"),
    onPress: () => realGame(table),
  });
  // From the second deal on it is an ordinary table, with the coach in place of the notes.
  const reopen = () => navigate(`/table/${table.id}`, { replace: true });
  table.onShow(({ game }) => (game?.deal === 1 ? draw() : reopen()));
}
