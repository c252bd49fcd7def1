// Find my rules: the questions, and the rules that a player's answers come to.
import { book, optionOf } from "../core/rule-book.js";
import { changesTo, presetFor } from "./presets.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/**
 * @typedef {object} Question
 * @property {string} name
 * @property {Record<string, Partial<Rules>>} answers the options that each answer sets
 * @property {number} [weight] how much it says about where a family's rules come from
 * @property {string} [explained] the option whose sentence stands under each answer
 */

const NO_BARREL = { barrel_attempts: 0, barrel_holds: false, barrel_knock_off: false };

/** @type {Question[]} */
export const QUESTIONS = [
  { name: "head", answers: { yes: { head_trick: true }, no: { head_trick: false } } },
  {
    name: "step",
    answers: { tens: { bid_step: 10, rounding: 10 }, fives: { bid_step: 5, rounding: 5 } },
  },
  {
    name: "marriage",
    answers: { yes: { first_lead_marriage: true }, no: { first_lead_marriage: false } },
  },
  {
    name: "concede",
    weight: 1.5,
    explained: "concede",
    answers: {
      no: { concede: "no" },
      bomba: { concede: "bomba" },
      rospis: { concede: "rospis" },
      bomba_60: { concede: "bomba_60" },
    },
  },
  {
    name: "end",
    answers: {
      long: { last_stretch: 200, ...NO_BARREL },
      short: { last_stretch: 100, ...NO_BARREL },
      barrel: { last_stretch: 120, barrel_attempts: 3, barrel_holds: true },
      nothing: { last_stretch: 0 },
    },
  },
  {
    name: "bolts",
    answers: {
      no: { bolts: "no" },
      no_trick: { bolts: "total", bolt_for: "no_trick" },
      no_points: { bolts: "total", bolt_for: "no_points" },
      in_a_row: { bolts: "in_a_row" },
    },
  },
];

/**
 * The preset that agrees best with the answers, changed where it does not.
 * @param {(string | null)[]} given an answer to each question, or null for "I don't know"
 * @param {Rules} current gives the number of players and the target
 * @param {string} likeliest the preset that wins a tie
 */
export function rulesFound(given, current, likeliest) {
  const answers = QUESTIONS.map(({ answers, weight = 1 }, at) => ({
    weight,
    options: answers[given[at] ?? ""] ?? {},
  }));
  /** @param {string} name */
  const agreement = (name) =>
    answers
      .filter(({ options }) =>
        Object.entries(options).every(
          ([option, value]) => optionOf(book.presets[name], option) === value,
        ),
      )
      .reduce((sum, { weight }) => sum + weight, 0);
  const preset = Object.keys(book.presets).reduce(
    (best, next) => (agreement(next) > agreement(best) ? next : best),
    likeliest,
  );
  /** @type {Rules} */
  const rules = Object.assign(
    presetFor(book.presets[preset], current),
    ...answers.map(({ options }) => options),
  );
  return { preset, rules, changes: changesTo(book.presets[preset], rules) };
}
