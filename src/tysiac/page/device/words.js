// The engine starts before the catalogue has arrived, so what it has to say may have to wait.
import { hasMessage, onLanguage, t } from "../core/i18n.js";

/**
 * Draws in each new language, and whenever the result is called.
 * @param {(translate: typeof t) => unknown} draw
 */
export function onWords(draw) {
  const drawIfAble = () => hasMessage("app.name") && draw(t);
  onLanguage(drawIfAble);
  return drawIfAble;
}

/** @returns {Promise<typeof t>} */
export function whenWords() {
  return new Promise((resolve) => onWords(resolve)());
}
