// Finds options by a player's own word, in any of the game's languages.

/** @typedef {Record<string, unknown>} Messages a language's catalogue */
/** @typedef {{name: string, label: string[], known: string[], help: string[]}} Entry */

/** Letters that people type for one another, and that have no accent to take off. @type {Record<string, string>} */
const ALIKE = { ł: "l", і: "и", ы: "и", є: "е", э: "е", ґ: "г" };
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;
const VOWELS = /^[aeiouyаеиоуюя]+$/;
const MOST_WORDS = 8;
/** What a match is worth in each part of an entry. @type {["label" | "known" | "help", number][]} */
const WORTH = [
  ["label", 3],
  ["known", 2],
  ["help", 1],
];

/** @param {string} text */
function wordsOf(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\{\w+\}|[\p{M}'’ʼьъ]/gu, "")
    .replace(/./g, (letter) => ALIKE[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether the word begins as typed, or differs only in its ending. @type {(typed: string, word: string) => boolean} */
function fits(typed, word) {
  if (word.startsWith(typed)) return true;
  if (/\d/.test(typed)) return false;
  let stem = 0;
  while (typed[stem] === word[stem]) stem += 1;
  const ending = Math.max(typed.length, word.length) - stem;
  if (stem >= SHORTEST_STEM) return ending <= LONGEST_ENDING;
  // A short stem is shared by too many words: "kara" is "kary", but not "kart".
  const vowelEnding = ending === 1 && VOWELS.test(typed.slice(stem) + word.slice(stem));
  return stem === SHORTEST_STEM - 1 && vowelEnding;
}

/**
 * @param {string[]} names of the options
 * @param {Messages[]} catalogues the player's language first: only its sentences are searched
 * @returns {Entry[]}
 */
export function searchIndex(names, catalogues) {
  const texts = catalogues.map((messages) =>
    Object.entries(messages).filter(([key]) => key.startsWith("option.")),
  );
  /** @type {(from: typeof texts, ...keys: string[]) => string[]} */
  const words = (from, ...keys) =>
    from
      .flat()
      .filter(([key]) => keys.some((start) => `${key}.`.startsWith(`${start}.`)))
      .flatMap(([, text]) => wordsOf(forms(text).join(" ")));
  return names.map((name) => ({
    name,
    label: words(texts, `option.label.${name}`),
    known: words(texts, `option.search.${name}`, `option.value.${name}`),
    help: words(texts.slice(0, 1), `option.help.${name}`),
  }));
}

/** A message is a text, or a text for each plural form. @param {unknown} message */
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message ?? {}));

/**
 * The options that fit the most of these words, best first.
 * @param {Entry[]} index
 * @param {string} text
 */
export function search(index, text) {
  const all = wordsOf(text).slice(0, MOST_WORDS);
  const long = all.filter((word) => word.length > 2);
  const typed = long.length > 0 ? long : all;
  const scored = index.map((entry) => {
    const worth = typed.map(
      (each) => WORTH.find(([part]) => entry[part].some((word) => fits(each, word)))?.[1] ?? 0,
    );
    return {
      name: entry.name,
      found: worth.filter(Boolean).length,
      worth: worth.reduce((a, b) => a + b, 0),
    };
  });
  const most = Math.max(1, ...scored.map(({ found }) => found));
  const best = scored.filter(({ found }) => found === most).sort((a, b) => b.worth - a.worth);
  // An option that only mentions the words in its sentence is shown if there is nothing better.
  const named = best.filter(({ worth }) => worth > most);
  return (named.length > 0 ? named : best).map(({ name }) => name);
}
