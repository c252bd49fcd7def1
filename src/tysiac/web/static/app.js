// Starts the page: the player's language and settings first, then the screen for this address.

import { complain } from "./core/errors.js";
import { loadLanguage, preferredLanguage } from "./core/i18n.js";
import { startRouter } from "./core/router.js";
import { onSetting, setting } from "./core/settings.js";
import { ROUTES } from "./routes.js";

function applyLook() {
  document.documentElement.toggleAttribute("data-four-colour", setting("fourColour"));
  document.documentElement.toggleAttribute("data-instant", setting("speed") === "instant");
}

function applyLanguage() {
  return loadLanguage(setting("language") ?? preferredLanguage(navigator.languages));
}

onSetting((name) => {
  applyLook();
  if (name === "language") applyLanguage().catch(complain);
});

applyLook();
await applyLanguage();
startRouter(ROUTES);
