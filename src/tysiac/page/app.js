// Starts the page: the player's language and settings first, then the screen for this address.

import { complain } from "./core/errors.js";
import { HAS_SERVER, ON_DEVICE } from "./core/host.js";
import { loadLanguage, preferredLanguage } from "./core/i18n.js";
import { startRouter } from "./core/router.js";
import { hasSettings, onSetting, setting } from "./core/settings/settings.js";
import { keepSettings } from "./core/settings/sync.js";
import { ROUTES } from "./routes.js";

/** How long the first screen waits for a server's settings. A device that has its own does not. */
const PATIENCE_MS = !HAS_SERVER || (ON_DEVICE && hasSettings()) ? 0 : 3000;

function applyLook() {
  document.documentElement.toggleAttribute("data-four-colour", setting("fourColour"));
  document.documentElement.toggleAttribute("data-instant", setting("speed") === "instant");
}

function applyLanguage() {
  return loadLanguage(setting("language") ?? preferredLanguage(navigator.languages));
}

let translated = applyLanguage();
onSetting((name) => {
  applyLook();
  if (name !== "language") return;
  translated = applyLanguage();
  translated.catch(complain);
});

applyLook();
await Promise.race([keepSettings(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
await translated;
startRouter(ROUTES);
