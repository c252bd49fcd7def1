// The guided deal's notes, by how many moves have been made. The server arranges the cards and
// plays the opponents' parts, so a reload finds its place from the history alone.

/**
 * @typedef {object} Step
 * @property {string} note a message under "lesson.step."
 * @property {string} [move] what the learner must do; without one, the step waits for Next
 * @property {string[]} [cards] to make glow
 * @property {"contract" | "trumps"} [spotlight]
 */

/** @type {Record<number, Step[]>} */
export const STEPS = {
  0: [
    { note: "couple", cards: ["KH", "QH"] },
    { note: "open", move: "bid 100" },
  ],
  3: [{ note: "raise", move: "bid 120" }],
  5: [
    { note: "musik", cards: ["10C", "9S", "JD"] },
    { note: "give", move: "give 9D JD" },
  ],
  6: [{ note: "contract", move: "contract 150" }],
  7: [{ note: "lead", move: "AC" }],
  10: [{ note: "ten", move: "10C" }],
  13: [{ note: "declare", move: "marriage QH" }],
  14: [{ note: "trumps", spotlight: "trumps" }],
  16: [{ note: "kept" }],
  18: [{ note: "head", move: "AS" }],
  19: [{ note: "draw", move: "10H" }],
  22: [{ note: "made", move: "JS", spotlight: "contract" }],
  27: [{ note: "trump", move: "KH" }],
};

/**
 * The steps since the learner's last move. After a reload the opponents have already answered it,
 * and the notes on their moves are still to be read.
 * @param {number} made how many moves have been made
 */
export function stepsDue(made) {
  const earlier = Object.entries(STEPS).filter(([at]) => Number(at) <= made);
  const answered = earlier.map(([at, steps]) => Number(at) < made && Boolean(steps.at(-1)?.move));
  return earlier.slice(answered.lastIndexOf(true) + 1).flatMap(([, steps]) => steps);
}

/**
 * Whether the learner has done as the notes asked so far.
 * @param {[number, string][]} history
 */
export const onCourse = (history) =>
  history.every(([, move], made) => (STEPS[made]?.at(-1)?.move ?? move) === move);
