// Keeps the settings with the player on the server, since a browser may clear its own copy.
// Only what was changed here is sent, so a device that was away never undoes another's choices.
import { call, refusedWith } from "../api.js";
import { preferredLanguage } from "../i18n.js";
import { onChoice, sendUnsent, setNewcomerLanguage, takeKept } from "./settings.js";

const RETRY_MS = 15_000;

let sending = false;
let retry = 0;

/** One request at a time, so that changes arrive in the order in which they were made. */
async function send() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  try {
    while (await sendUnsent((changes) => call("ChangeSettings", { changes })));
  } catch (error) {
    const refused = refusedWith(error, "server.bad_request", "server.too_large");
    if (!refused) retry = setTimeout(send, RETRY_MS);
  }
  sending = false;
}

/** Never fails: without the server, this browser's copy serves. */
async function renew() {
  const firstVisit = await takeKept(() => call("GetSettings", {})).catch(() => false);
  if (firstVisit) setNewcomerLanguage(preferredLanguage(navigator.languages));
  send();
}

/** For a player who has just brought a history from elsewhere, and so is no newcomer. */
export function fetchSettings() {
  setNewcomerLanguage(undefined);
  return renew();
}

/** Resolves once the server's settings are in force. */
export function keepSettings() {
  onChoice(send);
  addEventListener("online", send);
  return renew();
}
