// What a screen reader is given in the languages that decline a card's name.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./support.js";

const { loadLanguage } = await load("core/i18n.js");
const { advisedWords } = await load("coach/labels.js");
const { phraseText } = await load("coach/phrase.js");

async function speak(language) {
  const folder = new URL(`../../src/tysiac/language/${language}/`, import.meta.url);
  const areas = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder))));
  globalThis.fetch = async () => Response.json(Object.assign({}, ...areas));
  await loadLanguage(language);
}

const marriage = { key: "cards.marriage.S", details: {} };
const suit = { key: "why.of_suit.S", details: {} };

const SENTENCES = [
  ["ru", "why.line.lead_instead", { card: "10H" }, "Лучше ходите десяткой червей."],
  ["ru", "why.if.marriage", { cards: "QH" }, "Если хвалить с дамы червей"],
  ["ru", "why.line.declare_now", { marriage, points: 40 }, /^Хвалите пиковый марьяж/],
  ["ru", "why.line.void", { cards: "JS 9S", suit }, /от валета пик девятки пик, .* без пик\.$/],
  ["pl", "why.line.wait_for", { card: "AH", card_caught: "10H" }, /asa kier, .* dziesiątkę kier/],
  ["pl", "why.line.later_trumped", { card: "AS" }, "Później as pik może wpaść pod atut."],
  ["pl", "why.line.declare_now", { marriage, points: 40 }, /^Zamelduj piki teraz/],
  ["pl", "why.line.high_trump", { card: "10S", suit }, /dziesiątkę pik: gdy zameldujesz piki,/],
  ["uk", "why.line.enough", { card: "KD", card_kept: "AD" }, /бубновим королем, .* бубнового туза/],
  ["uk", "why.line.make_trumps", { marriage, suit }, /піковий мар’яж .* піку козирем/],
];

for (const [language, key, details, words] of SENTENCES) {
  test(`${key} has its names in the right case in ${language}`, async () => {
    await speak(language);
    const check = typeof words === "string" ? assert.equal : assert.match;
    check(phraseText({ key, details }, []), words);
  });
}

test("an advised card has one verb for a lead and another to follow", async () => {
  await speak("ru");
  const said = (move, leading) => Object.values(advisedWords(move, leading)).join("");
  assert.equal(said("JS", true), "Ходите валетом пик");
  assert.equal(said("JS", false), "Положите валета пик");
  assert.equal(said("marriage QH", true), "Хвалите с дамы червей");
  assert.equal(said("give 9S JC", true), "Отдайте девятку пик, валета треф");
});
