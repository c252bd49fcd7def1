import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support.js";

const { spliced } = await load("pad/edits.js");
const { fillInTheRest } = await load("pad/forms/remainder.js");
await (await load("core/rule-book.js")).loadRuleBook({ numbers: { pack: 120 } });

function dealersAfter(dealers, index, removed, added, players = 3) {
  const rows = (seats) => seats.map((dealer) => ({ dealer }));
  const pad = { names: Array(players), dealer: 0, rows: rows(dealers) };
  return spliced(pad, index, removed, ...rows(added)).rows.map((row) => row.dealer);
}

test("later dealers follow an insertion, a removal or a correction", () => {
  assert.deepEqual(dealersAfter([0, 1, 2], 1, 0, [1]), [0, 1, 2, 0]);
  assert.deepEqual(dealersAfter([0, 1, 2, 0], 1, 1, []), [0, 1, 2]);
  assert.deepEqual(dealersAfter([0, 1, 2], 0, 1, [2]), [2, 0, 1]);
});

test("a dealer stays if the scorer chose them, or if they sat out", () => {
  assert.deepEqual(dealersAfter([0, 1, 0, 1], 1, 0, [1]), [0, 1, 2, 0, 1]);
  assert.deepEqual(dealersAfter([0, 1, 2], 1, 0, [1], 4), [0, 1, 1, 2]);
});

test("the last player gets the rest of the pack, and typed points never change", () => {
  const filled = (cards, typed) => {
    const row = { cards, typed, rest: null };
    fillInTheRest(row, [0, 1, 2]);
    return row.cards;
  };
  assert.deepEqual(filled([70, null, null], [0]), [70, null, null]);
  assert.deepEqual(filled([70, null, 20], [0, 2]), [70, 30, 20]);
  assert.deepEqual(filled([70, 90, null], [0, 1]), [70, 90, 0]);
  assert.deepEqual(filled([70, 30, 20], [0, 1, 2]), [70, 30, 20]);
  assert.deepEqual(filled([80, 30, 20], [0]), [80, 30, 10]);
});
