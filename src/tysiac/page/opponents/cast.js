// The twelve opponents, weakest first, each with their court card.

/** @type {Record<string, string>} */
export const CAST = {
  beginner: "JC",
  gambler: "JD",
  hoarder: "KD",
  casual: "QD",
  dreamer: "JH",
  careful: "QC",
  hasty: "JS",
  club: "QH",
  stubborn: "KC",
  expert: "KS",
  master: "KH",
  champion: "QS",
};

/** The one who learns how the player plays. */
export const LEARNER = "champion";
