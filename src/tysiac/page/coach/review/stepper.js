// The buttons and keys that step through a list of moves.
import { iconButton } from "../../core/controls.js";
import { t } from "../../core/i18n.js";

/** @type {(made: number, last: number, go: (made: number) => void) => HTMLElement[]} */
export function stepButtons(made, last, go) {
  const targets = { first: 0, previous: made - 1, next: made + 1, last };
  return Object.entries(targets).map(([name, target]) =>
    iconButton(name, t(`review.${name}`), () => go(target), name),
  );
}

/**
 * Claims the key, if it is one that steps.
 * @type {(event: KeyboardEvent, made: number, last: number) => number | null}
 */
export function stepOfKey(event, made, last) {
  const target = { ArrowLeft: made - 1, ArrowRight: made + 1, Home: 0, End: last }[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return null;
  event.preventDefault();
  return target;
}
