// What the board draws. Cards and moves are text, and a card that may not be seen is `HIDDEN`.

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {{name: string, icon: string, text: string, meaning?: string}} Tag */
/** @typedef {{suit: string | null, points?: number}} Marriage the four aces have no suit */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {string} figure the total, or whatever stands in its place
 * @property {string[]} cards held; the player's own are in `Position.hand`
 * @property {boolean} onTurn
 * @property {boolean} bidder
 * @property {boolean} [sitsOut]
 * @property {number | string | null} [face] a portrait's number, a name for its initial, or the rooster
 * @property {{reached: number, stretch: number | null}} [track] shares of the way to the target
 * @property {Tag[]} [roles]
 * @property {Tag[]} [counts]
 * @property {Marriage[]} [marriages]
 * @property {{figure: string, meaning: string} | null} [taken]
 * @property {string | null} [call] the move to show in a bubble
 * @property {string} [played] its card in the trick
 * @property {{card: string, from: number} | null} [gift] on its way to this seat
 */

/**
 * @typedef {object} HandCard
 * @property {string} card
 * @property {boolean} [barred]
 * @property {boolean} [lifted]
 * @property {boolean} [chosen] for a card that toggles
 * @property {boolean} [advised]
 * @property {boolean} [married]
 * @property {"musik" | "gift" | null} [fresh] how it has just come to the hand
 * @property {number | null} [from] the seat that gave it
 */

/**
 * @typedef {object} Pile
 * @property {string[]} cards
 * @property {string} label
 * @property {boolean} [closed] bunched up under its label
 * @property {string | null} [move] what pressing it does
 * @property {number | null} [to] the seat that will take it
 */

/** @typedef {{card: string | null, label: string, to?: number}} Slot for a gift or a discard */
/** @typedef {{name: string, won: boolean, amount: number | null, detail: string, doubled: string | null}} Contract */

/**
 * @typedef {object} Position
 * @property {Seat[]} seats clockwise, the player's own first
 * @property {HandCard[]} hand from left to right
 * @property {boolean} [ready] whether a press of a card counts; without it, the hand has no buttons
 * @property {string | null} [noHand] why the player holds nothing
 * @property {boolean} [dealing] whether new cards come one by one
 * @property {boolean} [turnsOver] whether cards that are new to the hand were lying there face down
 * @property {Pile[]} piles
 * @property {Slot[]} [slots]
 * @property {boolean} [spareMusik]
 * @property {number} [winner] of the trick on the cloth
 * @property {Contract} [contract]
 * @property {{suit: string | null, marriages: Marriage[]}} [trumps]
 * @property {Marriage} [declared] the marriage to celebrate
 */

/**
 * What the board reports. It decides nothing.
 * @typedef {object} Listener
 * @property {(card: string, how: import("./gestures.js").Gesture) => unknown} onCard
 * @property {(move: string, event: MouseEvent) => unknown} [onPile]
 * @property {(index: number, event: MouseEvent) => unknown} [onSlot]
 * @property {(seat: number) => unknown} [onSeat]
 */

/**
 * What a screen adds to the board.
 * @typedef {object} Extras
 * @property {import("../core/dom.js").Attributes} [attributes]
 * @property {boolean} [still] nothing moves to its place
 * @property {Child} [above] before the opponents
 * @property {Child} [below] after the hand
 * @property {Child} [onCloth]
 * @property {(seat: number) => Child} [bySeat]
 * @property {(card: string) => Child} [onCard]
 */

/** @typedef {Position & {listener: Listener, extras: Extras}} Drawing what each part is given */

export {};
