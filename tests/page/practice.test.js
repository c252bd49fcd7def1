import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support.js";

const { dayOf, monthDays, monthOf } = await load("practice/days.js");
const { codeIn, compareWith, fiveIn, leads, otherColumn, shareLines, total } =
  await load("practice/results.js");

test("a day is the player's own, to its last minute", () => {
  assert.equal(dayOf(new Date(2027, 0, 5, 23, 59)), "2027-01-05");
  assert.equal(dayOf(new Date(2027, 0, 6, 0, 0)), "2027-01-06");
});

test("months turn over a year's end, from any day", () => {
  assert.equal(monthOf("2027-01-31", -1), "2026-12-01");
  assert.equal(monthOf("2027-01-31", 1), "2027-02-01");
});

test("a month starts under its weekday, and has all its days", () => {
  assert.deepEqual(monthDays("2028-02-10").slice(0, 2), [null, "2028-02-01"]);
  assert.equal(monthDays("2028-02-10").at(-1), "2028-02-29");
  assert.equal(monthDays("2027-08-01").indexOf("2027-08-01"), 6);
});

test("no total is given until master has played every deal", () => {
  const rows = [
    { own: { net: 50 }, master: { net: 80 } },
    { own: { net: -10 }, master: null },
  ];
  const sheet = { rows, rivals: [] };
  assert.equal(total(otherColumn(sheet).scores), null);
  assert.equal(leads(sheet, otherColumn(sheet)), null);
  rows[1].master = { net: -40 };
  assert.equal(total(otherColumn(sheet).scores), 40);
  assert.deepEqual(leads(sheet, otherColumn(sheet)), [-30, 30]);
});

test("what is shared is a square a deal, and the total", () => {
  assert.deepEqual(shareLines("Tysiąc", [20, 0, -55, 0, 5], 5), [
    "Tysiąc",
    "🟩🟨🟥🟨🟩",
    "Against the Master: −30",
  ]);
});

test("a day that is shared unfinished has a blank square for each deal to come", () => {
  assert.equal(shareLines("Tysiąc", [20, -5], 5)[1], "🟩🟥⬜⬜⬜");
});

test("in a day master is the other column until a person is chosen, who may have stopped short", () => {
  const rows = [50, -10].map((net) => ({ own: { net }, master: { net: 5 } }));
  const rivals = [{ sender: "ola", name: "Ola", scores: [{ net: 20 }] }];
  const sheet = { id: "2027-01-04.polish", day: "2027-01-04", rows, rivals };
  assert.deepEqual(leads(sheet, otherColumn(sheet)), [45, -15]);
  compareWith(sheet, "ola");
  assert.equal(otherColumn(sheet).name, "Ola");
  assert.equal(leads(sheet, otherColumn(sheet)), null);
});

test("a pasted link without results names its five", () => {
  assert.equal(
    fiveIn("https://a.example/daily?day=2026-06-01&preset=polish."),
    "2026-06-01.polish",
  );
  assert.equal(
    fiveIn("https://a.example/?at=/daily&day=2026-06-01&preset=polish"),
    "2026-06-01.polish",
  );
  assert.equal(fiveIn("https://a.example/challenge?id=0a1b"), "0a1b");
  assert.equal(fiveIn("https://a.example/daily/abc234"), undefined);
});

for (const pasted of [
  "Tysiąc · June 1, 2026 · Polish 🟩🟥⬜⬜⬜ Against the Master: +5 https://a.example/daily/abc234",
  "https://a.example/daily/?at=/daily/abc234",
  "https://cards.example/challenge/abc234",
  "Beat this! https://cards.example/play/?at=/challenge/abc234&fbclid=1 :)",
  "https://cards.example/?at=%2Fchallenge%2Fabc234",
  " abc234\n",
  "(abc234).",
  "“https://cards.example/challenge/abc234”.",
]) {
  test(`the code is found in ${pasted.trim()}`, () => assert.equal(codeIn(pasted), "abc234"));
}
