import assert from "node:assert/strict";
import test from "node:test";
import { addMessages, cards, load } from "./support.js";

const { moveRows } = await load("coach/review/moves.js");
const { reviewPosition } = await load("coach/review/position.js");
const { lessonsOf } = await load("coach/review/lessons.js");
const { Source } = await load("coach/review/source.js");
const { withPercent } = await load("coach/labels.js");
const { cardsIn, cardsSpokenOf, phraseText } = await load("coach/phrase.js");
const { leftToSay } = await load("coach/table/opening.js");

await addMessages({
  "test.holds": "{seat} holds {card}",
  "test.lead": "Lead {card}: whoever holds {card_2} must beat it.",
  "test.declare": "Declare with {card}: hearts are your long suit.",
  "test.keep": "Keep {cards}: you will need it.",
  "test.any": "Any of these will do: {cards}.",
  "test.give": "Give {cards}: then you have no spades.",
  "test.share": "Part with {card} and {card_2}: both are losers.",
  "test.wed": "Lead {card} for the {marriage}.",
  "test.raise": "Raise to {number}: 100 is too little.",
  "test.now": "Declare the {marriage} now.",
  "test.need": "You need the {marriage}.",
  "test.count": "Your hand counts to {total}: two aces and a marriage.",
  "test.bid": "Bid {number}: you have the tricks.",
});

/** Seat 3 sits out. */
const step = (changes) => ({
  ...{ phase: "auction", bidder: null, bids: [100], passed: [false, true], points: [], tricks: 0 },
  ...{ hands: [cards("9H AH"), cards("9S AS"), cards("9C AC"), []], musiks: [cards("9D AD")] },
  ...{ shown: [], marriages: [], trick: [], last_trick: [] },
  ...changes,
});
const position = (steps, changes) =>
  reviewPosition({ steps, made: steps.length - 1, names: cards("A B C D"), seat: 2, ...changes });

test("a review opens every hand and the musik, and leaves out whoever sat out", () => {
  const { seats, piles } = position([step()], { open: true });
  assert.deepEqual(
    seats.map(({ name, figure, cards: held }) => `${name} ${held} ${figure}`.trim()),
    ["C AC,9C", "A AH,9H Bid 100", "B AS,9S Pass"],
  );
  assert.deepEqual(piles[0].cards, cards("9D AD"));
});

test("the bidder's points are shown out of those that make the contract", () => {
  const played = step({ phase: "play", bidder: 0, needed: 115, points: [116, 4, 0] });
  const figures = position([played], {}).seats.map(({ figure }) => figure);
  assert.deepEqual(figures, ["0 pts", "116 / 115 pts", "4 pts"]);
});

test("closed cards show only what the seat saw", () => {
  const gave = step({ phase: "give", turn: 0, move: "give 9H AD", seen: "give ?? AD" });
  const named = (...steps) =>
    JSON.stringify(position(steps, { open: false })).match(/\b[9A][HDCS]\b/g);
  assert.deepEqual(new Set(named(step())), new Set(["AC", "9C"]));
  assert.deepEqual(new Set(named(gave, step({ phase: "contract" }))), new Set(["AC", "9C", "AD"]));
  assert.equal(named(step({ blind: true })), null);
});

test("a finished trick stays in a review, but not when the next lead is asked for", () => {
  const steps = [step({ turn: 0 }), step({ phase: "play", last_trick: [[0, "KH"]] })];
  const [, mover] = position(steps, {}).seats;
  assert.deepEqual([mover.played, mover.onTurn], ["KH", true]);
  const [mine, other] = position(steps, { asking: true }).seats;
  assert.deepEqual([other.played, mine.onTurn], [undefined, true]);
});

test("the list of moves has a row for each round of the auction, and for each trick", () => {
  const calls = [1, 2, 0].map((turn) => step({ turn }));
  const plays = [2, 0, 1, 1].map((turn, ply) =>
    step({ phase: "play", turn, tricks: Math.floor(ply / 3) }),
  );
  const rows = moveRows([...calls, ...plays, step()]).map(({ row }) => row);
  assert.deepEqual(rows, [2, 2, 3, 4, 4, 4, 5]);
});

test("the lessons are the three themes that cost the most in all", () => {
  const deal = (...found) => ({
    decisions: found.map(([theme, cost, grade = "mistake"]) => ({
      verdict: { grade, cost, why: { theme } },
    })),
  });
  const lessons = lessonsOf([
    deal(["guard_ten", 20], ["keep_lead", 45], [null, 30], ["cash_aces", 99, "good"]),
    deal(["guard_ten", 40], [null, 25], ["draw_trumps", 28]),
  ]);
  assert.deepEqual(
    lessons.map(({ theme, cost, worst, cases }) => [theme, cost, worst.deal, cases.length]),
    [
      ["guard_ten", 60, 2, 2],
      ["keep_lead", 45, 1, 1],
      [null, 30, 1, 1],
    ],
  );
});

test("a chance is shown as the coach worded it", () => {
  assert.deepEqual(["<1", "7", "50", ">99"].map(withPercent), ["<1%", "7%", "50%", ">99%"]);
});

test("a phrase names its cards and its players, and a player's name stays as it is", () => {
  const phrase = { key: "test.holds", details: { seat: 1, card: "AS" } };
  assert.equal(phraseText(phrase, ["Ola", "{card}"]), "{card} holds ace of spades");
  assert.deepEqual(cardsIn({ key: "why.if.give", details: { cards: "9S JC" } }), ["9S", "JC"]);
});

test("an explanation speaks of the cards that it names, and of both cards of a marriage", () => {
  const within = (move) => ({ key: "review.better", details: { move } });
  const marriage = (suit) => within(within({ key: `cards.marriage.${suit}`, details: {} }));
  const gift = within({ key: "why.if.give", details: { cards: "9S KH" } });
  assert.deepEqual([...cardsSpokenOf([gift, marriage("H")])], cards("9S KH QH"));
  assert.deepEqual([...cardsSpokenOf([marriage("aces")])].sort(), cards("AC AD AH AS"));
  assert.equal(cardsSpokenOf([within("120")]).size, 0);
});

test("a note leaves the move to its first sentence only if that says it", () => {
  for (const [move, key, details, said] of [
    ["KS", "lead", { card: "KS", card_2: "AS" }, true],
    ["AS", "lead", { card: "KS", card_2: "AS" }, false],
    ["marriage KS", "lead", { card: "KS", card_2: "AS" }, false],
    ["marriage QH", "declare", { card: "QH" }, true],
    ["9S", "keep", { cards: "JS" }, false],
    ["9S", "any", { cards: "9S JS" }, true],
    ["JS", "any", { cards: "9S JS" }, true],
    ["give 9S JS", "give", { cards: "9S JS" }, true],
    ["give JS 9S", "give", { cards: "9S JS" }, false],
    ["give 9S JS", "give", { cards: "9S" }, false],
    ["give 9S JS", "keep", { cards: "KH QH" }, false],
    ["give 9S JS", "share", { card: "9S", card_2: "JS" }, true],
    ["discard 9S JS", "share", { card: "JS", card_2: "9S" }, true],
    [
      "marriage QH",
      "wed",
      { card: "QH", marriage: { key: "cards.marriage.H", details: {} } },
      true,
    ],
    ["contract 120", "raise", { number: 120 }, true],
    ["contract 100", "raise", { number: 120 }, false],
    ["bid 120", "bid", { number: 120 }, true],
    ["bid 110", "bid", { number: 120 }, false],
    ["bid 120", "count", { total: 120 }, false],
    ["pass", "bid", { number: 120 }, false],
  ]) {
    const left = leftToSay({ key: `test.${key}`, details }, move);
    assert.equal(left, said ? null : move, `${move}: ${key}`);
  }
});

test("a sentence that says to declare leaves only the card to be said", () => {
  const details = { marriage: { key: "cards.marriage.H", details: {} } };
  assert.equal(leftToSay({ key: "test.now", details }, "marriage QH"), "QH");
  assert.equal(leftToSay({ key: "test.now", details }, "marriage QS"), "marriage QS");
  assert.equal(leftToSay({ key: "test.need", details }, "marriage QH"), "marriage QH");
});

test("a phrase has its own phrases filled in, and its count chooses the plural", () => {
  const move = { key: "review.marked", details: { count: 1 } };
  assert.equal(
    phraseText({ key: "review.better", details: { move } }, []),
    "Better: 1 decision could have been better.",
  );
});

test("a musik that has been taken shows once: in the middle, or in the hand that must answer", () => {
  const hands = [cards("9H AH"), cards("9S AS"), cards("9C AC 9D AD"), []];
  const taken = { bidder: 2, hands, musiks: [], shown: cards("9D AD") };
  const places = (phase, asking) => {
    const { hand, piles } = position([step(), step({ ...taken, phase })], { asking });
    return [hand.map(({ card }) => card).join(" "), piles.flatMap((pile) => pile.cards).join(" ")];
  };
  for (const phase of ["give", "discard"]) {
    assert.deepEqual(places(phase, true), ["AC 9C AD 9D", ""]);
    assert.deepEqual(places(phase, false), ["AC 9C", "9D AD"]);
  }
  assert.deepEqual(places("over", false), ["AC 9C AD 9D", ""]);
});

test("every open hand keeps its suits where they were dealt, also after a bid in the dark", () => {
  const holding = (text, changes) => step({ hands: Array(3).fill(cards(text)), ...changes });
  const steps = [
    holding("?? ?? ?? ??", { blind: true }),
    holding("AH AD AS AC"),
    holding("AH AD AS"),
  ];
  for (const seat of position(steps, { open: true }).seats)
    assert.deepEqual(seat.cards, cards("AH AD AS"));
});

test("a messenger's own `from` does not change where a review's back arrow leads", () => {
  const game = { id: "7", seat: 0, seats: [0], names: [null, null, null] };
  for (const [query, back] of [
    ["", "/history"],
    ["from=timeline", "/history"],
    ["from=table", "/table/7"],
    ["from=summary&from=timeline", "/table/7"],
    ["from=timeline&from=/daily", "/daily"],
  ]) {
    assert.equal(new Source(game, new URLSearchParams(query)).back("game"), back, query);
  }
});
