// Changes to a pad's rows, and who deals after them.

/** @typedef {import("../protocol.js").Pad} Pad */
/** @typedef {import("../protocol.js").PadDeal} Entry */

/**
 * Whose turn it is to deal a row, going by the one before it.
 * @param {Pad} pad
 * @param {number} index
 */
function inTurn({ rows, dealer, names }, index) {
  const before = rows[index - 1];
  return before ? (before.dealer + 1) % names.length : dealer;
}

/**
 * The dealer to offer for a new row at this place, which is the end unless given.
 * @param {Pad} pad
 */
export function dealerAt(pad, index = pad.rows.length) {
  return (index === pad.rows.length ? pad.next_dealer : null) ?? inTurn(pad, index);
}

/**
 * Takes rows out and puts others in. The later rows' dealers then move round to match, as far as
 * one that the scorer chose. With four they stay: who sat out is part of the score.
 * @param {Pad} pad
 * @param {number} index
 * @param {number} removed
 * @param {Entry[]} added
 * @returns {Pad}
 */
export function spliced(pad, index, removed, ...added) {
  const rows = [...pad.rows.slice(0, index), ...added];
  const next_dealer = index === pad.rows.length ? null : pad.next_dealer;
  const next = { ...pad, rows, next_dealer };
  let following = pad.names.length < 4;
  pad.rows.slice(index + removed).forEach((row, offset) => {
    following &&= row.dealer === inTurn(pad, index + removed + offset);
    rows.push(following ? { ...row, dealer: inTurn(next, rows.length) } : row);
  });
  return next;
}

/**
 * @param {Pad} pad
 * @param {number} dealer
 * @returns {Pad}
 */
export function withNextDealer(pad, dealer) {
  if (pad.rows.length === 0) return { ...pad, dealer, next_dealer: null };
  return { ...pad, next_dealer: dealer };
}

/**
 * @param {string[]} names
 * @param {Pad["rules"]} rules
 * @returns {Pad}
 */
export function emptyPad(names, rules, dealer = 0) {
  const unplayed = { rows: [], start: [], deals_before: 0, golden_made: false };
  return { names, rules, dealer, ...unplayed, next_dealer: null };
}
