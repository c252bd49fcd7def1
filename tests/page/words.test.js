import assert from "node:assert/strict";
import test from "node:test";
import { cards, load } from "./support.js";

const { clockwise, moveText, parseMove, seatNames, sortHand } = await load("core/words.js");
const { setSetting } = await load("core/settings/settings.js");
const { preferredLanguage, signed, t } = await load("core/i18n.js");

test("a move is taken apart into its kind, cards and number", () => {
  assert.deepEqual(parseMove("10H"), { kind: "card", cards: ["10H"], number: 0 });
  assert.deepEqual(parseMove("bid 110"), { kind: "bid", cards: [], number: 110 });
  assert.deepEqual(parseMove("give 9S JC"), { kind: "give", cards: ["9S", "JC"], number: 0 });
  assert.equal(moveText("contract 100"), "Contract 100");
});

test("a hand alternates colours whichever suit it lacks, with the ten beside the ace", () => {
  assert.deepEqual(sortHand(cards("KH 9S 10H AH 9D 9C")), cards("AH 10H KH 9C 9D 9S"));
  assert.deepEqual(sortHand(cards("9D 9H 9S")), cards("9H 9S 9D"));
  assert.deepEqual(sortHand(cards("9S 9H 9C")), cards("9C 9H 9S"));
});

test("a hand follows the order that the player has chosen", (context) => {
  const sorted = (suitOrder, lowFirst) => {
    setSetting("suitOrder", suitOrder);
    setSetting("lowFirst", lowFirst);
    return sortHand(cards("KH 9S 10H 9D 9C")).join(" ");
  };
  context.after(() => sorted("alternating", false));
  assert.equal(sorted("value", false), "10H KH 9D 9C 9S");
  assert.equal(sorted("rising", true), "9S 9C 9D KH 10H");
  assert.equal(sorted("alternating", true), "KH 10H 9C 9D 9S");
});

test("seats go clockwise, and only the reader's nameless seat is You", () => {
  assert.deepEqual(clockwise(2, 4), [2, 3, 0, 1]);
  assert.deepEqual(seatNames([null, "Ola", null], 2), [t("app.seat.0"), "Ola", "You"]);
});

test("the language is the first that the page has, or else English", () => {
  assert.equal(preferredLanguage(["tlh", "UK-ua", "pl"]), "uk");
  assert.equal(preferredLanguage(["constructor"]), "en");
});

test("messages take plurals and a true minus, and a name's braces stay text", () => {
  const tricks = [1, 2].map((count) => t("table.tricks", { count }));
  assert.deepEqual(tricks, ["1 trick", "2 tricks"]);
  assert.deepEqual([110, 0, -120].map(signed), ["+110", "0", "−120"]);
  assert.match(t("table.wins", { name: "{count}" }), /\{count\}/);
});
