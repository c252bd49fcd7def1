// The coach's small marks and phrases: a move as chips, a grade, a reason, a loss.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { h } from "../core/dom.js";
import { capital, language, t } from "../core/i18n.js";
import { HIDDEN, marriageName, moveText, parseMove, rankOf, suitOf } from "../core/words.js";

/** @typedef {import("./types.js").Grade} Grade */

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

/** @param {string} card */
function cardChip(card) {
  if (card === HIDDEN) return h("span.mini-card.face-down");
  const suit = suitOf(card);
  return h(`span.mini-card.suit-${suit}`, t(`cards.index.${rankOf(card)}`), suitSign(suit));
}

/** A move that reads at a glance, and is spoken in full. @param {string} move */
export function moveChips(move) {
  const { kind, cards } = parseMove(move);
  if (cards.length === 0) return h("span.move-chips", moveText(move));
  return h(
    "span.move-chips",
    { role: "img", "aria-label": moveText(move) },
    cards.map(cardChip),
    kind === "marriage" && icon("marriage"),
  );
}

/**
 * @param {import("./types.js").Reason[]} reasons
 * @param {string[]} names
 */
export function reasonsText(reasons, names) {
  const sentences = reasons.map(({ code, details }) =>
    t(`coach.reason.${code}`, {
      ...details,
      name: names[details.seat],
      suit: details.suit && t(`coach.of_suit.${details.suit}`),
      marriage: details.marriage && marriageName(details.marriage),
    }),
  );
  return sentences.map(capital).join(" ");
}

/** Both kinds of loss, each where it is worth a mention. @param {import("./types.js").Verdict} verdict */
export function lossText({ loss, win_loss: win }) {
  const count = Math.round(loss);
  const chance = percent(win);
  if (win < 0.01) return t("coach.lost_points", { count });
  return count < 1 ? t("coach.lost_chance", { chance }) : t("coach.lost_both", { count, chance });
}

/** @param {import("./types.js").Decision} decision */
export function stageText({ stage, trick }) {
  return stage === "cards" ? t("coach.trick", { number: trick }) : t(`coach.stage.${stage}`);
}

/**
 * @param {import("./types.js").DealRow} deal
 * @param {string[]} names
 */
export function endingText({ ending, bidder, contract }, names) {
  return t(`review.ending.${ending}`, { name: names[bidder ?? 0], contract });
}
