// Which paragraphs describe a set of house rules. Each name is a message under "rules.text.".

/** @typedef {import("../core/types.js").Rules} Rules */

/** @type {Record<string, (rules: Rules) => unknown[]>} */
const CHAPTERS = {
  cards: () => ["pack"],
  deal: (rules) => [
    rules.players === 2 ? "deal_two" : "deal_three",
    rules.players === 4 && "deal_four",
    "first_hand",
    rules.golden_round && "golden",
  ],
  auction: (rules) => [
    rules.forced_opening ? "opening_forced" : "opening_free",
    rules.jump_bids ? "jumps" : "steps",
    `limit.${rules.bid_limit}`,
    rules.dark_bid && "dark",
  ],
  musik: (rules) => [
    rules.players === 2 && "musik_two",
    rules.players > 2 && (rules.open_gifts ? "musik_open" : "musik_closed"),
    rules.hide_musik_at_100 && "musik_hidden",
    "contract",
    rules.concede !== "no" && `concede.${rules.concede}`,
    rules.concede !== "no" && rules.last_stretch && rules.barrel_attempts && "concede_barrel",
  ],
  tricks: (rules) => ["lead", rules.head_trick ? "head" : "follow", `trumping.${rules.trumping}`],
  marriages: (rules) => [
    "marriage",
    rules.first_lead_marriage ? "declare_first" : "declare_later",
    "trumps",
    rules.ace_marriage && "aces",
  ],
  score: (rules) => [
    "score_bidder",
    "score_defenders",
    rules.players === 4 && `sitter.${rules.sitter_scores}`,
    rules.bolts !== "no" && `bolts.${rules.bolts}`,
    rules.reset_555 && "reset_555",
  ],
  end: (rules) => ["win", ...(rules.last_stretch ? barrel(rules) : [])],
  redeals: (rules) => {
    const causes = [
      rules.four_nines !== "no" && `nines.${rules.four_nines}`,
      rules.weak_hand && "weak_hand",
      rules.poor_musik && "poor_musik",
    ];
    return causes.some(Boolean) ? [...causes, "redeal"] : [];
  },
};

/** @param {Rules} rules */
const barrel = (rules) => [
  "barrel",
  rules.barrel_holds && "holds",
  rules.barrel_attempts && "attempts",
  rules.barrel_knock_off && "knock_off",
  rules.barrel_resets && "resets",
];

/**
 * The chapters that have anything to say, in order.
 * @param {Rules} rules
 */
export const chapters = (rules) =>
  Object.entries(CHAPTERS)
    .map(([name, pick]) => ({ name, paragraphs: pick(rules).filter(Boolean).map(String) }))
    .filter(({ paragraphs }) => paragraphs.length > 0);

/**
 * The numbers that the paragraphs quote.
 * @param {Rules} rules
 */
export function numbers(rules) {
  const short = rules.target === 500;
  const stretch = short && rules.last_stretch === 200 ? 100 : rules.last_stretch;
  const start = (short ? 500 : 1000) - stretch;
  return {
    target: rules.target,
    step: rules.bid_step,
    rounding: rules.rounding,
    share: rules.players === 4 ? 40 : 60,
    barrel: start,
    fall: start - 120,
    count: rules.barrel_attempts,
    weak: rules.weak_hand,
    poor: rules.poor_musik,
  };
}
