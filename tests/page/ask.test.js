import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support.js";

const { AskModel } = await load("ask/model.js");
const { answerText, namesAt, objectionText, questionText } = await load("ask/words.js");

const TABLE = { rules: { players: 3 }, dealer: 2, start: [], deals_before: 0 };
const stored = new Map();
let reachable = true;

// An app that asks for three cards, and refuses the nine of spades.
Object.assign(globalThis, {
  localStorage: { getItem: (key) => stored.get(key), setItem: (key, to) => stored.set(key, to) },
  async fetch(_, { body }) {
    if (!reachable) throw new TypeError();
    const { entries } = JSON.parse(body).real;
    const why = { area: "ask", reason: "given", details: { seat: 2 } };
    if (entries.includes("9S")) return Response.json(why, { status: 400 });
    const picking = entries.length < 3;
    const question = { subject: picking ? "hand" : "auction", chosen: picking ? entries : [] };
    return Response.json({ question, game: null });
  },
});

async function opened() {
  const model = new AskModel(new AbortController().signal);
  await model.resume();
  return model;
}

async function holding(...cards) {
  stored.set("tysiac.ask", "{}");
  const model = await opened();
  await model.begin(TABLE);
  await Promise.all(cards.map((card) => model.enter(card)));
  return model;
}

test("quick taps all count, a second tap puts a card back, and one too many is dropped", async () => {
  const model = await holding("AH", "KH", "AH", "QH", "JH", "9H");
  assert.deepEqual(model.kept.deal.entries, ["KH", "QH", "JH"]);
  assert.deepEqual(model.waiting, []);
});

test("a refused entry changes nothing, and names the player", async () => {
  const model = await holding("AH", "9S");
  assert.deepEqual((await opened()).kept.deal.entries, ["AH"]);
  assert.equal(objectionText(model.objection, namesAt(3)), "Right was given that card.");
});

test("starting again can be undone, even after a reload and a false start", async () => {
  await (await holding("AH", "KH")).startAgain();
  const model = await opened();
  assert.equal(model.kept.deal, null);
  await model.begin(TABLE);
  await model.undo();
  await model.undo();
  assert.deepEqual(model.kept.deal.entries, ["AH", "KH"]);
});

test("a stored deal outlasts a lost connection, and is dropped only if it is refused", async () => {
  await holding("AH");
  reachable = false;
  await assert.rejects(opened(), /app.offline/);
  reachable = true;
  assert.deepEqual((await opened()).kept.deal.entries, ["AH"]);
  stored.set("tysiac.ask", stored.get("tysiac.ask").replace("AH", "9S"));
  assert.equal((await opened()).kept.deal, null);
});

test("a gift is asked for by who gets it", () => {
  const asked = (seat, receiver) => ({ question: { subject: "give", seat, receiver }, game: null });
  assert.equal(questionText(asked(0, 2), namesAt(4)), "Which card does Across get?");
  assert.equal(questionText(asked(1, 0), namesAt(3)), "Which card did you get?");
});

test("giving up is offered in the rules' own word, and names another bidder", () => {
  const label = (seat, concede) =>
    answerText("concede", { question: { seat }, game: { bid: 110 } }, namesAt(3), { concede });
  assert.equal(label(0, "bomba_60"), "Bomba");
  assert.equal(label(2, "rospis"), "Right concedes 110");
});

test("taking the musik keeps the cards tapped so far", async () => {
  const model = await holding("AH", "KH");
  await model.holdMusik(true);
  assert.deepEqual([model.kept.deal.with_musik, model.kept.deal.entries], [true, ["AH", "KH"]]);
});
