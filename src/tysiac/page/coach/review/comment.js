// What the coach says beside a reviewed deal: before its first move, and after each.
import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { signed, t } from "../../core/i18n.js";
import { endingText, isMarked, moveChips } from "../labels.js";
import { phraseView } from "../phrase.js";
import { hindsightView, verdictView } from "../verdict.js";

/**
 * @typedef {object} Subject
 * @property {import("./source.js").Source} source
 * @property {import("../../protocol.js").DealSteps} deal
 * @property {import("./findings.js").Findings} findings
 * @property {number} ply of the move just made, or -1 before the first
 * @property {string} move that move, as far as it may be seen
 * @property {() => void} onFirstMistake
 * @property {() => void} onWhy
 * @property {() => void} onRetry
 */

/** It stays as the reader left it, from move to move. */
let hindsightOpen = false;

/** @param {Subject} subject */
export function comment(subject) {
  const { deal, findings, ply } = subject;
  if (ply < 0) return opening(subject);
  const decision = findings.decisionAt(ply);
  const said = decision ? ownDecision(subject, decision) : otherMove(subject);
  return [...said, ...(ply === deal.steps.length - 2 ? result(subject) : [])];
}

/** @param {Subject} subject */
function opening(subject) {
  const { deal, findings, onFirstMistake } = subject;
  if (deal.earlier) return [...result(subject), h("p", t("review.not_chosen.earlier"))];
  const { marked, waiting, grades } = findings;
  const count = marked?.length ?? 0;
  const found = count > 0 ? t("review.marked", { count }) : t("review.no_mistakes");
  return [
    ...result(subject),
    h("p", marked ? found : waiting),
    grades?.left_out && h("p.soft", t(`review.left_out.${grades.left_out}`)),
    count > 0 &&
      button(t("review.first_mistake"), onFirstMistake, { primary: true, name: "first-mistake" }),
  ];
}

/** @param {Subject} subject */
function result({ source: { names }, deal: { row } }) {
  const changes = row.changes.map((change, seat) =>
    h("li", h("span.one-line", names[seat]), h("b.numeric", signed(change))),
  );
  return [h("h2", endingText(row, names)), h("ul.standing", changes)];
}

/**
 * @param {Subject} subject
 * @param {import("../../protocol.js").Decision} decision
 */
function ownDecision(subject, decision) {
  const { source, deal, findings, ply, onRetry } = subject;
  const verdict = findings.verdictOn(ply) ?? decision.verdict;
  const playing = deal.steps[0]?.hands.filter((hand) => hand.length > 0).length ?? 0;
  const remember = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
    hindsightOpen = target.open;
  };
  const actions = [
    !verdict.why && question(subject, t("review.why_this")),
    isMarked(verdict.grade) &&
      button(t("review.retry"), onRetry, { primary: true, icon: "refresh", name: "retry" }),
  ];
  const lying = deal.steps[ply]?.trick.length ?? 0;
  return [
    verdictView(verdict, source.reading(findings.deal, ply), { leading: lying === 0, actions }),
    decision.hindsight &&
      h(
        "details.hindsight",
        { open: hindsightOpen, ontoggle: remember },
        h("summary", t("review.hindsight")),
        hindsightView(decision.hindsight, playing, lying),
      ),
  ];
}

/** Another player's move, or one of the seat's own that has no grade. @param {Subject} subject */
function otherMove(subject) {
  const { source, deal, findings, ply, move } = subject;
  const turn = deal.steps[ply]?.turn ?? 0;
  const name = source.names[turn];
  const head = h("h2.verdict-move", `${name}: `, moveChips(move));
  const excuse = notChosen(subject);
  if (excuse) return [head, h("p.soft", t(`review.not_chosen.${excuse}`))];
  if (turn === source.seat) {
    const forced = deal.steps[ply]?.legal.length === 1 || findings.grades;
    return [head, h("p.soft", forced ? t("review.forced") : findings.waiting)];
  }
  const explained = findings.explained.get(ply);
  const spoken = { name: source.spokenNames[turn] };
  if (!explained)
    return [head, h("div.advice-actions", question(subject, t("review.why_theirs", spoken)))];
  const { slip, verdict } = explained;
  const reading = source.reading(findings.deal, ply, turn);
  const forced = verdict.better.length + verdict.worse.length === 0;
  if (forced) return [head, h("p.soft", t("why.forced"))];
  const preface = [
    slip && h("p.slip", phraseView(slip, reading.names)),
    h("p.soft.from-that-seat", t("review.from_that_seat", spoken)),
  ];
  const leading = deal.steps[ply]?.trick.length === 0;
  return [verdictView(verdict, reading, { leading, mover: head, preface })];
}

/**
 * The way to ask about a move, and then the wait for the answer.
 * @param {Subject} subject
 * @param {string} label
 */
function question({ findings, ply, onWhy }, label) {
  if (findings.asked === ply) return h("p.soft", t("coach.thinking"));
  const failure = findings.failures.get(ply);
  return [
    failure && h("p", { role: "alert" }, failure),
    button(label, onWhy, { icon: "hint", name: "why" }),
  ];
}

/** Whether the coach has reasons to give for a move. @param {Subject} subject */
export function isExplicable(subject) {
  const { source, deal, findings, ply } = subject;
  if (notChosen(subject)) return false;
  return deal.steps[ply]?.turn !== source.seat || findings.decisionAt(ply) !== undefined;
}

/** Why a move is not its player's own, if it is not. @param {Subject} subject */
function notChosen({ source, deal, ply }) {
  if (deal.earlier && deal.steps[ply]?.turn === source.seat) return "earlier";
  if (deal.stood_in.includes(ply)) return "stood_in";
  return deal.played_out.includes(ply) ? "played_out" : null;
}
