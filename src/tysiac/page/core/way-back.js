// The back arrow of a screen that is reached from many others.
import { keep, kept } from "./browser-history.js";
import { cameFrom } from "./router.js";

/**
 * Gives where the reader came from, however far they have wandered on from the screen since.
 * @param {string} usual after a link from outside the game
 * @param {RegExp} onward the paths that the screen itself leads to
 */
export function wayBackFinder(usual, onward) {
  let origin = usual;
  return () => {
    const left = cameFrom();
    origin = String(kept("origin") ?? (left && !onward.test(left) ? left : origin));
    keep("origin", origin);
    return origin;
  };
}
