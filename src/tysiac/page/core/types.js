// Types that the table shares with its add-ons. What the app sends is in protocol.d.ts.

/**
 * A snapshot, with the parts that it left out filled in from the one before.
 * Its `game` is null until `table.started`.
 * @typedef {Required<import("../protocol.js").Snapshot> & {game: import("../protocol.js").DealView}} State
 */

/** @typedef {import("../table/addons.js").Table} Table what an add-on is given */

export {};
