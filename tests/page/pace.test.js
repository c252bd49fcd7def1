import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support.js";

const { setSetting } = await load("core/settings/settings.js");
const { forcedMove } = await load("table/forced.js");
const { Pacer } = await load("table/pacer.js");

for (const [kind, legal, held, anyCard, expected] of [
  ["solo", ["pass"], 7, false, "pass"],
  ["friends", ["pass"], 7, true, null],
  ["solo", ["pass", "bid 110"], 7, true, null],
  ["solo", ["bid 100"], 7, true, null],
  ["solo", ["9H"], 2, false, null],
  ["friends", ["9H"], 2, true, "9H"],
  ["solo", ["9H"], 1, false, "9H"],
]) {
  test(`${kind}: of ${legal} with ${held} cards, ${expected} plays itself`, () => {
    const mode = { with_friends: kind === "friends" };
    const state = { table: { mode }, game: { legal, hand: Array(held) } };
    assert.equal(forcedMove(state, anyCard), expected);
  });
}

test("no card plays itself while a take-back is asked for", () => {
  const state = { table: { mode: { with_friends: true } }, game: { legal: ["9H"], hand: ["9H"] } };
  assert.equal(forcedMove(state, true), "9H");
  assert.equal(forcedMove({ ...state, asking: { seat: 1 } }, true), null);
});

/** A pacer with two computer moves waiting, the second of which ends a trick. */
function pacing(context) {
  const seen = [];
  const pacer = new Pacer({
    show: ({ last }, moment) => seen.push([last.move, moment].join(" ").trim()),
    endMoment: () => seen.push("cleared"),
    rest() {},
  });
  context.after(() => pacer.stop());
  const after = (move, trick) => ({
    seat: 0,
    last: { type: "move", seat: 1, move },
    table: { seats: [], rules: {} },
    game: { phase: "play", trick },
  });
  pacer.add(after("9H", [[1, "9H"]]));
  pacer.add(after("AH", []));
  return { pacer, seen, after };
}

test("each skip ends one pause, and a finished trick is a pause of its own", (context) => {
  const { pacer, seen } = pacing(context);
  pacer.skip();
  pacer.skip();
  assert.deepEqual([seen, pacer.resting], [["9H", "AH trick"], false]);
  pacer.skip();
  assert.deepEqual([seen.at(-1), pacer.resting], ["cleared", true]);
});

test("at the instant speed, all that is waiting is shown in one step", (context) => {
  setSetting("speed", "instant");
  context.after(() => setSetting("speed", "normal"));
  const { pacer, seen } = pacing(context);
  pacer.skip();
  assert.deepEqual([seen, pacer.resting], [["9H", "AH trick", "cleared"], true]);
});

test("a held table shows nothing new until it is let go", (context) => {
  const { pacer, seen } = pacing(context);
  const release = pacer.hold();
  pacer.catchUp();
  assert.deepEqual(seen, []);
  release();
  pacer.catchUp();
  assert.deepEqual(seen, ["9H", "AH trick", "cleared"]);
});

test("a jump drops what was waiting", (context) => {
  const { pacer, seen, after } = pacing(context);
  pacer.jumpTo(after("KS", [[1, "KS"]]));
  pacer.catchUp();
  assert.deepEqual(seen, ["KS"]);
});
