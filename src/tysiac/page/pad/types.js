// A deal while it is being typed. What is stored is in protocol.d.ts.

/**
 * @typedef {object} Typing how far a deal's numbers have been typed; null is a blank
 * @property {number | null} contract
 * @property {(number | null)[]} cards
 * @property {number[]} typed the seats whose points were typed in this form
 * @property {number | null} rest the seat that was given the rest of the pack
 */

/** @typedef {Omit<import("../protocol.js").PadDeal, "contract" | "cards"> & Typing} RowDraft */

/** @typedef {(pad: import("../protocol.js").Pad) => Promise<unknown>} Keep stores a pad */

export {};
