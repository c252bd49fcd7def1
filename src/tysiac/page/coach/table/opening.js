// Whether advice needs its move said before its first sentence.
import { moveText, parseMove } from "../../core/words.js";
import { advisedWords } from "../labels.js";
import { marriagesIn, openingOf, phraseText } from "../phrase.js";

/** Lower case, and a space after each word. @param {string} text */
const plain = (text) =>
  `${text
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join(" ")} `;

/**
 * Whether a sentence begins by saying the move. In doubt it does not: twice is better than never.
 * @param {import("../../protocol.js").Phrase} sentence
 * @param {string} move
 */
function opensWith(sentence, move) {
  const { kind, cards, number } = parseMove(move);
  const words = cards.length > 0 && advisedWords(move, true);
  const said = words ? words.verb + words.spoken : moveText(move);
  if (plain(phraseText(sentence, [])).startsWith(plain(said))) return true;
  // Other words will do, if they are about the same cards or the same number.
  const { firstCards, beforeColon } = openingOf(sentence);
  const [card = ""] = cards;
  if (kind === "card") return firstCards.includes(card);
  if (kind === "marriage") return firstCards[0] === card && marriagesIn(sentence).includes(card);
  // A hand's count can come to the same figure as the bid.
  if (kind === "bid" || kind === "contract")
    return sentence.details.number === number && String(beforeColon) === String(number);
  // Gifts go to different players, so their order matters.
  const listed = (/** @type {string[]} */ some) =>
    String(kind === "give" ? some : [...some].sort());
  return cards.length > 0 && [firstCards, beforeColon].map(listed).includes(listed(cards));
}

/**
 * What is left to say of a move before this sentence: nothing, all of it, or a marriage's card.
 * @param {import("../../protocol.js").Phrase} sentence
 * @param {string} move
 */
export function leftToSay(sentence, move) {
  if (opensWith(sentence, move)) return null;
  const { kind, cards } = parseMove(move);
  if (kind !== "marriage") return move;
  const [card = ""] = cards;
  const [verb] = plain(advisedWords(move, true).verb).split(" ");
  const declares = plain(phraseText(sentence, [])).startsWith(`${verb} `);
  return declares && marriagesIn(sentence).includes(card) ? card : move;
}
