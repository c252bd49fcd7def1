// The coach's small marks and phrases: a move as chips, a grade, a theme, a loss.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { declinedCard, HIDDEN, moveText, parseMove, rankOf, suitOf } from "../core/words.js";

/** @typedef {import("../protocol.js").Verdict["grade"]} Grade */

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Grade} grade @returns {grade is keyof typeof SIGNS} */
export function isMarked(grade) {
  return grade in SIGNS;
}

/** A round sign, for the eye only: say the grade in words beside it. @param {Grade} grade */
export function gradeSign(grade) {
  return h(
    `span.grade-sign.grade-${grade}`,
    { "aria-hidden": "true" },
    isMarked(grade) ? SIGNS[grade] : icon(grade === "best" ? "star" : "check"),
  );
}

/** @param {Grade} grade */
export function gradeName(grade) {
  return t(`coach.grade.${grade}`);
}

/** @param {number} chance from 0 to 1 */
export function percent(chance) {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(chance);
}

/** A chance that the coach has worded, such as "<1", with the language's percent sign.
 * @param {string} shown */
export function withPercent(shown) {
  return shown.replace(/\d+/, (digits) => percent(Number(digits) / 100));
}

/** @type {(card: string, attributes?: import("../core/dom.js").Attributes) => HTMLElement} */
export function cardChip(card, attributes = {}) {
  if (card === HIDDEN) return h("span.mini-card.face-down", attributes);
  const suit = suitOf(card);
  const index = t(`cards.index.${rankOf(card)}`);
  return h(`span.mini-card.suit-${suit}`, attributes, index, suitSign(suit));
}

/** A move that reads at a glance, and is spoken in full. @param {string} move */
export function moveChips(move, spoken = moveText(move)) {
  const { kind, cards } = parseMove(move);
  if (cards.length === 0) return h("span.move-chips", moveText(move));
  return h(
    "span.move-chips",
    { role: "img", "aria-label": spoken },
    cards.map((card) => cardChip(card)),
    kind === "marriage" && icon("marriage"),
  );
}

/**
 * The verb for a move with cards, and the cards as they are spoken after it.
 * @param {string} move
 * @param {boolean} leading whether a card would open a trick
 */
export function advisedWords(move, leading) {
  const { kind, cards } = parseMove(move);
  const key = `advice.do.${kind === "card" && leading ? "lead" : kind}`;
  /** @param {string} [form] */
  const named = (form) => cards.map((card) => declinedCard(card, form)).join(", ");
  const verb = t(key, { cards: "" });
  return { verb, spoken: t(key, { cards: named }).slice(verb.length) };
}

/** A move as something to do, such as "Give" and two cards. @param {string} move */
export function advisedMove(move, leading = false) {
  if (parseMove(move).cards.length === 0) return [moveChips(move)];
  const { verb, spoken } = advisedWords(move, leading);
  return [verb, moveChips(move, spoken)];
}

/** As in "Bid 120: mistake". @param {import("../protocol.js").Verdict} verdict */
export function gradedMove({ grade, played }) {
  const name = gradeName(grade).toLocaleLowerCase(language());
  return [gradeSign(grade), " ", h("span", moveChips(played.move), ": ", h("b", name))];
}

/** A theme's title, which leads to its page. @param {string} theme */
export function themeLink(theme) {
  return h("a", { href: `/themes/${theme}`, "data-action": "theme" }, t(`theme.${theme}`));
}

/** The way to a theme's puzzles. @param {string} theme */
export function practiseLink(theme) {
  const attributes = { href: `/puzzles/next?theme=${theme}`, "data-action": "practise" };
  return h("a.button.primary", attributes, icon("puzzle"), t("puzzles.practise"));
}

/** @param {import("../protocol.js").Verdict} verdict */
export function lossText({ lost, loss, win_loss: win }) {
  return t(`coach.lost.${lost}`, { count: Math.round(loss), chance: percent(win) });
}

/** @param {{stage: string, trick: number}} decision */
export function stageText({ stage, trick }) {
  return stage === "cards" ? t("coach.trick", { number: trick }) : t(`coach.stage.${stage}`);
}

/**
 * @param {{ending: string, bidder: number | null, contract: number}} deal
 * @param {string[]} names
 */
export function endingText({ ending, bidder, contract }, names) {
  return t(`review.ending.${ending}`, { name: names[bidder ?? 0], contract });
}
