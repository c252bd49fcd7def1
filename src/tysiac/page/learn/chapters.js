// Which paragraphs describe a set of house rules.
import { t } from "../core/i18n.js";
import { optionHelp } from "../core/option-words.js";
import { book, consequences, optionOf, ruleNumbers } from "../core/rule-book.js";
import { applies } from "../house-rules/presets.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/**
 * The name of a message under "rules.text.", or an option whose own sentence says it well enough.
 * @typedef {string | {option: string} | false} Sentence
 */
/** @typedef {Sentence | Sentence[]} Paragraph */

/** An option's sentence, if the option does anything. @type {(rules: Rules, option: string) => Sentence} */
const stated = (rules, option) => applies(option, rules) && { option };

/** The sentences of those options that depart from the standard game.
 * @type {(rules: Rules, ...options: string[]) => Sentence[]} */
const unusual = (rules, ...options) =>
  options.map(
    (name) =>
      optionOf(rules, name) !== optionOf(book.presets.standard, name) && stated(rules, name),
  );

/** @type {Record<string, (rules: Rules) => Paragraph[]>} */
const CHAPTERS = {
  cards: () => ["pack"],
  deal: (rules) => [
    rules.players === 2 ? "deal_two" : "deal_three",
    [rules.players === 4 && "deal_four", "first_hand"],
    rules.golden_round && [
      rules.golden_raise ? "golden" : "golden_fixed",
      ...unusual(rules, "golden_wipe"),
    ],
  ],
  auction: (rules) => [
    rules.forced_opening ? "opening_forced" : "opening_free",
    rules.jump_bids ? ["jumps", ...unusual(rules, "open_at_100")] : "steps",
    `limit.${rules.bid_limit}`,
    rules.silence && [stated(rules, "silence"), "silenced"],
    unusual(rules, "barrel_unopposed"),
    rules.dark_bid && ["dark", rules.last_stretch > 0 && "dark_barrel"],
  ],
  musik: (rules) => [
    rules.players === 2 ? "musik_two" : rules.open_gifts ? "musik_open" : "musik_closed",
    [rules.hide_musik_at_100 && "musik_hidden", ...unusual(rules, "dark_hides_musik")],
    ["contract", rules.bid_limit !== "none" && "raise_limit"],
    ...(rules.concede === "no" ? [] : conceding(rules)),
  ],
  tricks: (rules) => ["lead", rules.head_trick ? "head" : "follow", `trumping.${rules.trumping}`],
  marriages: (rules) => [
    "marriage",
    rules.first_lead_marriage ? "declare_first" : "declare_later",
    "trumps",
    rules.ace_marriage && "aces",
  ],
  score: (rules) => [
    rules.round_bidder ? "score_bidder_rounded" : "score_bidder",
    ["score_defenders", ...unusual(rules, "five_rounds_down")],
    stated(rules, "sitter_scores"),
    rules.bolts !== "no" && bolts(rules),
    rules.reset_555 && consequences(rules).resets.length > 0 && "reset_555",
  ],
  end: (rules) => ["win", ...(rules.last_stretch ? barrel(rules) : [])],
  redeals: (rules) => {
    const causes = [
      rules.four_nines !== "no" && `nines.${rules.four_nines}`,
      rules.four_jacks && "jacks",
      rules.weak_hand > 0 && "weak_hand",
      ...unusual(rules, "poor_musik", "musik_two_nines"),
    ];
    return causes.some(Boolean) ? [...causes, "redeal"] : [];
  },
};

/** @type {(rules: Rules) => Paragraph[]} */
const conceding = (rules) => [
  [`concede.${rules.concede}`, ...unusual(rules, "concede_after_gifts")],
  [...unusual(rules, "concede_limit", "concede_fine"), stated(rules, "concede_on_barrel")],
];

/** @type {(rules: Rules) => Sentence[]} */
const bolts = (rules) => [
  stated(rules, "bolts"),
  rules.bolts === "in_a_row" && `bolts_cleared.${rules.bolt_for}`,
  rules.last_stretch > 0 && "bolts_barrel",
  ...unusual(rules, "double_bolts").flatMap((sentence) =>
    sentence ? [sentence, "bolts_over"] : [],
  ),
];

/** @type {(rules: Rules) => Paragraph[]} */
const barrel = (rules) => [
  ["barrel", rules.barrel_holds && "holds"],
  rules.barrel_attempts > 0 && [
    stated(rules, "barrel_attempts"),
    stated(rules, "barrel_counts"),
    ...unusual(rules, "barrel_free_misses"),
  ],
  [rules.barrel_knock_off && "knock_off", rules.barrel_resets && "resets"],
];

/**
 * The chapters that have anything to say, in order. A paragraph is named after its first message.
 * @param {Rules} rules
 */
export function chapters(rules) {
  const numbers = ruleNumbers(rules);
  /** @param {Paragraph} paragraph */
  const write = (paragraph) => {
    const sentences = [paragraph].flat().flatMap((sentence) => sentence || []);
    const texts = sentences.map((sentence) =>
      typeof sentence === "string"
        ? t(`rules.text.${sentence}`, numbers)
        : optionHelp(sentence.option, rules),
    );
    return { name: typeof sentences[0] === "string" ? sentences[0] : "", text: texts.join(" ") };
  };
  return Object.entries(CHAPTERS)
    .map(([name, pick]) => ({
      name,
      paragraphs: pick(rules)
        .map(write)
        .filter(({ text }) => text),
    }))
    .filter(({ paragraphs }) => paragraphs.length > 0);
}

/**
 * Those of the named paragraphs that are in force. "trumping" stands for "trumping.always" too.
 * @param {Rules} rules
 * @param {string[]} names
 */
export function paragraphsNamed(rules, names) {
  const all = chapters(rules).flatMap(({ paragraphs }) => paragraphs);
  return all.filter(({ name }) => names.includes(name.replace(/\..*/, "")));
}
