import { openSpeaker, playSound } from "../art/sound.js";
import { setting } from "./settings/settings.js";

/**
 * Plays a sound unless the player has muted them.
 * @param {Parameters<typeof playSound>[0]} name
 */
export function sound(name) {
  if (setting("sound")) playSound(name);
}

export function prepareSound() {
  if (setting("sound")) openSpeaker();
}
