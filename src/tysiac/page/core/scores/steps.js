// The steps that take a total from one deal to the next, in words and figures.

import { h } from "../dom.js";
import { signed, t } from "../i18n.js";

/** @typedef {import("../../protocol.js").ScoreStep} Step */
/** @typedef {import("../../protocol.js").SheetLine} Line */

/** These steps only undo what the same deal did, so nothing is won or lost by them. */
const NOT_COUNTED = new Set(["frozen", "held", "free_miss"]);
/** The steps of an ordinary deal. */
const ORDINARY = new Set(["made", "missed", "defended", "sat_out"]);

/**
 * The steps of a deal that need explaining, each once, with the seats that took it, bidder first.
 * The golden round's doubling and wipe befall everyone, so they name no seat and no amount.
 * @param {{lines: Line[], bidder: number | null}} row
 * @returns {{step: Step, seats: number[]}[]}
 */
export function unusualSteps({ lines, bidder }) {
  /** @type {Map<string, {step: Step, seats: number[]}>} */
  const shared = new Map();
  const taken = lines.flatMap(({ events }, seat) => events.map((step) => ({ step, seat })));
  taken.sort((one, other) => Number(other.seat === bidder) - Number(one.seat === bidder));
  for (const { step, seat } of taken) {
    if (ORDINARY.has(step.cause) || step.cause === "golden" || step.cause === "wiped") continue;
    const key = `${step.cause} ${step.change}`;
    shared.set(key, { step, seats: [...(shared.get(key)?.seats ?? []), seat] });
  }
  /** @param {Step["cause"]} cause */
  const forAll = (cause) =>
    taken.some(({ step }) => step.cause === cause)
      ? [{ step: { cause, change: 0 }, seats: [] }]
      : [];
  return [...forAll("golden"), ...shared.values(), ...forAll("wiped")];
}

/**
 * @param {Step} step
 * @param {import("../../protocol.js").Rules} rules
 */
export function stepText({ cause }, rules) {
  const forTricks = rules.bolt_for === "no_trick" && ["bolt", "double_bolt"].includes(cause);
  return forTricks ? t(`score.no_trick.${cause}`) : t(`score.${cause}`);
}

/** What a step did to the total, if anything. @param {Step} step */
export function stepMark({ cause, change }) {
  if (change === 0) return null;
  if (!NOT_COUNTED.has(cause)) return changeMark(change);
  return h("span.change.none", t("score.not_counted", { count: Math.abs(change) }));
}

/** @param {Line} line */
export function changeOf({ before, after }) {
  return after.total - before.total;
}

/** @param {number} change */
export function changeMark(change) {
  return h(`span.change.${change < 0 ? "loss" : change > 0 ? "gain" : "none"}`, signed(change));
}
