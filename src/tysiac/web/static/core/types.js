// The shapes of what the server sends. Cards and moves are text; lists of numbers are by seat.

/** @typedef {Record<string, any> & {players: number, target: number}} Rules */
/** @typedef {{area?: string, reason: string, details?: Record<string, any>}} Refusal */
/** @typedef {{total: number, bolts: number, bombs: number, attempts: number, falls: number}} Standing */
/** @typedef {{cause: string, change: number}} Step */
/** @typedef {{before: Standing, after: Standing, events: Step[]}} Line */
/** @typedef {[seat: number, text: string]} Turn */

/**
 * @typedef {object} Row a scored deal
 * @property {number} number
 * @property {number} dealer
 * @property {"played" | "conceded" | "redeal"} ending
 * @property {number | null} bidder
 * @property {number | null} contract
 * @property {boolean | null} made
 * @property {boolean} golden
 * @property {boolean} dark
 * @property {number[]} cards
 * @property {number[]} marriages
 * @property {Line[]} lines
 */

/**
 * @typedef {object} Game one seat's view of the deal
 * @property {number} deal
 * @property {"dark" | "auction" | "take" | "give" | "discard" | "contract" | "play" | "over"} phase
 * @property {number} dealer
 * @property {number | null} sitter
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {boolean} golden
 * @property {boolean} dark
 * @property {number[]} scores
 * @property {Standing[]} standings
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[]} musik
 * @property {number[]} musik_sizes
 * @property {string[]} received
 * @property {number | null} bid
 * @property {number | null} bidder
 * @property {boolean[]} passed
 * @property {number | null} contract
 * @property {string | null} trumps
 * @property {{seat: number, suit: string | null, points: number}[]} marriages
 * @property {Turn[]} trick
 * @property {{cards: Turn[], winner: number} | null} last_trick
 * @property {number[]} tricks
 * @property {number[]} points
 * @property {Turn[]} history
 * @property {string[]} legal
 * @property {Record<string, Refusal>} refused
 * @property {number[] | null} concede_cost
 */

/** @typedef {{name: string | null, kind: "human" | "computer" | "empty", stand_in: boolean, reissued: boolean}} Seat */

/**
 * @typedef {object} Setup what a table was made with, and who sits at it
 * @property {string} id
 * @property {"solo" | "friends" | "lesson" | "practice"} kind
 * @property {string} level
 * @property {Rules} rules
 * @property {number | null} barrel
 * @property {number} host
 * @property {boolean} started
 * @property {boolean} hints
 * @property {boolean} take_backs
 * @property {boolean} taken_back
 * @property {string | null} rematch
 * @property {Seat[]} seats
 */

/** @typedef {{hands: string[][], musiks: string[][]}} OpenCards */

/**
 * @typedef {object} State
 * @property {number} revision
 * @property {number} seat
 * @property {{type: string, seat: number, move?: string, phrase?: string} | null} last
 * @property {Setup} table
 * @property {Game} game null until `table.started`
 * @property {(Row & {open: OpenCards}) | null} summary
 * @property {Row[]} sheet
 * @property {{take_back: boolean, play_out: boolean, next: boolean}} can
 * @property {number[]} confirmed
 * @property {number | null} next_in
 * @property {{seat: number, agreed: number[]} | null} asking
 * @property {{state: "here" | "away" | "idle", stand_in_after: number | null}[]} presence
 */

/** @typedef {import("../table/addons.js").Table} Table what an add-on is given */

export {};
