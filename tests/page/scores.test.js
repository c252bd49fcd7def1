import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.js";

const { unusualSteps } = await load("core/scores/steps.js");

/** Each seat's steps, as in "missed -120, bolt 0", and what the sheet says of them. */
function explained(bidder, ...seats) {
  const step = ([cause, change]) => ({ cause, change: Number(change) });
  const lines = seats.map((text) => ({
    events: text.split(", ").map((words) => step(words.split(" "))),
  }));
  return unusualSteps({ lines, bidder }).map(({ step, seats }) => [step.cause, step.change, seats]);
}

test("an ordinary deal needs no explaining", () => {
  assert.deepEqual(explained(0, "made 120", "defended 20", "sat_out 50"), []);
});

test("players who took the same step share a line, unless its amounts differ", () => {
  assert.deepEqual(explained(1, "share 60, held -20", "bomba 0", "share 60, held -40"), [
    ["bomba", 0, [1]],
    ["share", 60, [0, 2]],
    ["held", -20, [0]],
    ["held", -40, [2]],
  ]);
});

test("the golden round's doubling comes once and first, and its wipe once and last", () => {
  const bidder = "missed -120, golden -120, wiped 240";
  assert.deepEqual(explained(0, bidder, "defended 0, golden 0, double_bolt 0, wiped 0"), [
    ["golden", 0, []],
    ["double_bolt", 0, [1]],
    ["wiped", 0, []],
  ]);
});
