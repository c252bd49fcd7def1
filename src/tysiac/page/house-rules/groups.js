// The order in which options are shown. They are declared in the order in which they were added.
import { book } from "../core/rule-book.js";

/** As a game goes. */
const ORDER = [
  "game",
  "bidding",
  "musik",
  "redeals",
  "conceding",
  "play",
  "scoring",
  "fines",
  "barrel",
];

/** The option in the same group that this one refines, if any. @param {string} name */
export function parentOf(name) {
  const { needs, group } = book.options[name];
  return Object.keys(needs).find((other) => book.options[other].group === group);
}

/** Each group with the names of its options, every option followed by those that refine it. */
export function groups() {
  const all = Object.keys(book.options);
  /** @type {(name: string) => string[]} */
  const family = (name) => [name, ...all.filter((each) => parentOf(each) === name).flatMap(family)];
  const declared = all.map((name) => book.options[name].group);
  return [...new Set([...ORDER, ...declared])].map((group) => ({
    group,
    names: all.filter((name, at) => declared[at] === group && !parentOf(name)).flatMap(family),
  }));
}
