// The rules that the player's next game starts from.
import { book, loadRuleBook } from "../core/rule-book.js";
import { newcomerLanguage, setting } from "../core/settings/settings.js";
import { presetOfLanguage } from "./presets.js";
import { completed } from "./sets.js";

/**
 * The last choice. Until there is one, a newcomer has their language's preset, and anyone else the
 * standard game, which they have been playing.
 */
export async function chosenRules() {
  await loadRuleBook();
  return completed(setting("rules") ?? book.presets[presetOfLanguage(newcomerLanguage())]);
}
