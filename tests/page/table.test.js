import assert from "node:assert/strict";
import test from "node:test";
import { cards, load } from "./support.js";

const { meaningOfPress } = await load("table/position/hand.js");
const { tablePosition } = await load("table/position/position.js");

/** Seat 1 is the bidder, and leads unless `changes` says otherwise. */
function shown(changes = {}, intent = {}, moment = null) {
  const game = {
    ...{ phase: "play", dealer: 0, sitter: null, turn: 1, winner: null, bidder: 1, contract: 120 },
    ...{ scores: [0, 500, -100], standings: [], tricks: [0, 0, 0], points: [0, 30, 0] },
    ...{ hand: cards("9S QH KH AC"), hand_sizes: [4, 4, 4], musik: [], musik_sizes: [0] },
    on_barrel: [],
    silenced: [],
    needed: 120,
    ...{ received: [], marriages: [], trick: [], last_trick: null, history: [] },
    legal: ["AC", "KH", "QH", "marriage KH", "marriage QH"],
    ...changes,
  };
  return {
    state: {
      seat: 1,
      game,
      table: { seats: [], opponents: [], addons: [], rules: { target: 1000 }, barrel: null },
    },
    intent: { lifted: null, parting: [null, null], sent: null, advised: [], ...intent },
    moment,
    onTurn: game.legal.length > 0,
    allows: (move) => game.legal.includes(move),
    nameOf: (seat) => ["Ola", "You", "Jan"][seat],
  };
}

const where = (hand, mark) => hand.filter((held) => held[mark]).map(({ card }) => card);

test("the player's seat comes first, and only their own cards have faces", () => {
  const { seats, hand, contract } = tablePosition(shown());
  const each = (read) => seats.map(read);
  assert.deepEqual(
    each(({ name }) => name),
    ["You", "Jan", "Ola"],
  );
  assert.deepEqual(
    each(({ track }) => track.reached),
    [0.5, 0, 0],
  );
  assert.deepEqual(seats[1].cards, cards("?? ?? ?? ??"));
  assert.deepEqual([where(hand, "barred"), where(hand, "married")], [["9S"], ["KH", "QH"]]);
  assert.match(contract.detail, /90/);
});

test("the points still needed are counted to what makes the contract, not to its number", () => {
  const detail = (points) => tablePosition(shown({ needed: 115, points })).contract.detail;
  assert.deepEqual([detail([0, 114, 0]), detail([0, 115, 0])], ["1 to go", "made ✓"]);
});

test("a card that awaits the server's answer already lies on the cloth", () => {
  const { seats, hand } = tablePosition(shown({}, { sent: "marriage KH" }));
  assert.equal(seats[0].played, "KH");
  assert.deepEqual(where(hand, "card"), cards("AC QH 9S"));
});

test("a finished trick shows only during its pause", () => {
  const game = { last_trick: { cards: [[2, "AD"]], winner: 2 } };
  const paused = tablePosition(shown(game, {}, "trick"));
  assert.deepEqual([paused.winner, paused.seats[1].played], [2, "AD"]);
  assert.equal(tablePosition(shown(game)).seats[1].played, undefined);
});

test("the musik lies open for a moment, and then the gifts take its place", () => {
  const game = { phase: "give", musik: cards("9S QH AC") };
  const turned = tablePosition(shown(game, {}, "musik"));
  assert.deepEqual([turned.piles[0].cards, where(turned.hand, "card")], [game.musik, ["KH"]]);
  const { piles, slots, hand } = tablePosition(shown(game, { parting: ["9S", null] }));
  assert.deepEqual([piles, where(hand, "fresh")], [[], ["QH", "AC"]]);
  assert.deepEqual(slots, [
    { card: "9S", to: 2, label: "Jan" },
    { card: null, to: 0, label: "Ola" },
  ]);
});

test("a click plays, a tap lifts first, and a marriage is offered before it is declared", () => {
  const press = (card, how, lifted) => meaningOfPress(shown({}, { lifted }), card, how);
  assert.deepEqual(press("AC", "click"), { move: "AC" });
  assert.deepEqual(press("AC", "tap"), { lifted: "AC" });
  assert.deepEqual(press("AC", "repeat", "AC"), { move: "AC" });
  assert.deepEqual(press("AC", "repeat"), {});
  assert.deepEqual(press("KH", "click"), { lifted: "KH" });
  assert.deepEqual(press("KH", "flick"), { move: "marriage KH" });
  assert.deepEqual(press("9S", "click"), { refused: "9S" });
});

test("a third gift replaces the second, and a lesson's gift goes to its own place", () => {
  const press = (card, intent) => meaningOfPress(shown({ phase: "give" }, intent), card, "tap");
  assert.deepEqual(press("AC", { parting: ["9S", "QH"] }), { parting: ["9S", "AC"] });
  const only = { moves: ["give 9S AC"] };
  assert.deepEqual(press("AC", { only }), { parting: [null, "AC"] });
  assert.deepEqual(press("KH", { only }), { refused: "KH" });
});

test("suits keep their places when the musik, a gift or a trick adds or empties one", () => {
  const suits = (game) => {
    const { hand } = tablePosition(shown(game));
    return [...new Set(hand.map(({ card }) => card.at(-1)))].join("");
  };
  const musik = cards("9C JS JH");
  assert.equal(suits({ hand: cards("AH AD AS") }), "HSD");
  assert.equal(suits({ hand: cards("AH AD AS 9C JS JH"), musik, phase: "give" }), "HSDC");
  assert.equal(suits({ hand: cards("AH AD AS 9C"), received: ["9C"], bidder: 0 }), "HSDC");

  assert.equal(suits({ hand: cards("AH AD AS 9C") }), "HCDS");
  for (const move of ["give 9C JS", "discard 9C JS", "9C"])
    assert.equal(suits({ hand: cards("AH AD AS"), history: [[1, move]] }), "HDS", move);
});
