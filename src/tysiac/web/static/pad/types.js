// What the pad's routes take and give.

/**
 * @typedef {object} Entry one deal, as it was written down
 * @property {number} dealer
 * @property {number} bidder
 * @property {number} contract
 * @property {boolean} conceded
 * @property {boolean} dark
 * @property {number[]} cards
 * @property {Record<string, number>} marriages the seat that declared each
 * @property {number | null} nines the seat whose only trick was worth nothing
 */

/**
 * @typedef {object} Pad
 * @property {string[]} names
 * @property {import("../core/types.js").Rules} rules
 * @property {number} dealer
 * @property {Entry[]} rows
 */

/** @typedef {{code: string, seat: number | null, number: number | null}} Doubt */

/**
 * @typedef {object} Scored
 * @property {string} revision
 * @property {Pad} pad
 * @property {import("../core/types.js").Row[]} sheet
 * @property {Doubt[][]} doubts by row
 * @property {number | null} winner
 */

export {};
