// What the coach's routes send. Cards and moves are text; lists of one value a player are by seat.

/** @typedef {[seat: number, card: string]} Play */
/** @typedef {{code: string, details: Record<string, any>}} Reason */
/**
 * @typedef {object} Suggestion
 * @property {string} move
 * @property {number} points
 * @property {number} others their mean
 * @property {"make" | "beat" | null} aim
 * @property {number | null} chance
 * @property {number} win
 * @property {Reason[]} reasons
 */
/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/**
 * @typedef {object} Verdict
 * @property {Grade} grade
 * @property {number} loss
 * @property {number} error
 * @property {number} win_loss
 * @property {number} cost
 * @property {Suggestion} played
 * @property {Suggestion[]} better
 * @property {Suggestion[]} worse
 */
/** @typedef {{line: [number, string][], best: number, played: number}} Hindsight */
/** @typedef {{ply: number, stage: string, trick: number, verdict: Verdict, hindsight: Hindsight | null}} Decision */
/** @typedef {{result: number, cards: number, play: number, rest: number}} Split */
/** @typedef {{decisions: Decision[], split: Split | null}} DealReview */
/**
 * The table before one move, or after the last.
 * @typedef {object} Step
 * @property {string} phase
 * @property {number | null} turn
 * @property {string | null} move
 * @property {string | null} seen the move as the reviewed seat saw it
 * @property {string[]} legal
 * @property {string[][]} hands
 * @property {boolean} blind
 * @property {string[][]} musiks
 * @property {string[]} shown
 * @property {number[]} bids
 * @property {boolean[]} passed
 * @property {number | null} bidder
 * @property {number} contract
 * @property {string | null} trumps
 * @property {[number, string | null][]} marriages
 * @property {number[]} points
 * @property {Play[]} trick
 * @property {Play[]} last_trick
 * @property {number} tricks
 */
/**
 * @typedef {object} DealRow
 * @property {number | null} bidder
 * @property {number} contract
 * @property {"made" | "missed" | "conceded" | "redeal" | "unfinished"} ending
 * @property {number[]} changes
 */
/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {boolean} imported
 * @property {boolean} in_play
 * @property {number} seat
 * @property {(string | null)[]} names
 * @property {number[]} scores
 * @property {number | null} winner
 * @property {DealRow[]} deals
 * @property {number[][]} chances before the first deal, and after each
 */

export {};
