// Turns what a mouse, a finger or a keyboard does to the hand into presses of a card.

/** A "repeat" is the second half of a double-click or a double tap.
 * @typedef {"click" | "tap" | "flick" | "repeat"} Gesture */

const FLICK_PX = 36;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Event} event */
function cardOf({ target }) {
  const card = target instanceof Element ? target.closest(".hand button") : null;
  return card instanceof HTMLElement ? card : null;
}

/**
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
function moveFocus(board, event) {
  const cards = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".hand button")]);
  const here = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
  const index = { Home: 0, End: -1 }[event.key] ?? (step && (here + step) % cards.length);
  if (here < 0 || index === undefined) return;
  event.preventDefault();
  for (const card of cards) card.tabIndex = card === cards.at(index) ? 0 : -1;
  cards.at(index)?.focus();
}

/**
 * @param {HTMLElement} board
 * @param {{ready: () => boolean, press: (card: string, how: Gesture) => void}} listener
 */
export function watchGestures(board, { ready, press }) {
  /**
   * A touch that began before the player's turn only skips a pause, and never plays.
   * @type {{card: HTMLElement, y: number, finger: boolean, counts: boolean} | null}
   */
  let touch = null;

  /** @param {number} rise */
  const follow = (rise) => touch?.card.style.setProperty("--pulled", `${-rise}px`);

  board.addEventListener("pointerdown", (event) => {
    const card = cardOf(event);
    const finger = event.pointerType !== "mouse";
    touch = card && { card, y: event.clientY, finger, counts: ready() };
  });
  board.addEventListener("pointermove", (event) => {
    if (touch?.finger && touch.counts && event.buttons)
      follow(Math.max(0, touch.y - event.clientY));
  });
  board.addEventListener("pointercancel", () => follow(0));
  board.addEventListener("pointerup", (event) => {
    follow(0);
    if (!touch?.finger || !touch.counts || touch.y - event.clientY < FLICK_PX) return;
    touch.counts = false;
    if (ready()) press(touch.card.dataset.card ?? "", "flick");
  });
  board.addEventListener("click", (event) => {
    const card = cardOf(event);
    // A keyboard or a screen reader clicks with no pointer.
    const by = event.detail > 0 ? touch : null;
    touch = null;
    if (!card || !ready() || by?.counts === false) return;
    press(card.dataset.card ?? "", event.detail > 1 ? "repeat" : by?.finger ? "tap" : "click");
  });
  board.addEventListener("keydown", (event) => moveFocus(board, event));
}
