// A browser whose device is empty, but whom the server knows: a player from before it served the
// site, or one whose storage was cleared. The server answers for them until their games have arrived.
import { updates } from "../../core/api.js";
import { engine } from "../transport.js";
import { endings } from "./copying.js";
import { askServer } from "./requests.js";

export const FIRST_SCREEN_MS = 3000;
/** After this long a large history goes on arriving while it is in use. */
const PATIENCE_MS = 20_000;

let over = false;

/** The end of the first copy, or of the wait for it. @type {Promise<void>} */
export const firstCopy = new Promise((resolve) => {
  endings.listen(resolve);
  engine.reports.listen(({ type }) => type === "ready" && setTimeout(resolve, PATIENCE_MS));
}).then(() => {
  over = true;
  updates.tell();
});

/**
 * Null for anyone else. A page that the service worker gave has had its first copy, and may have no
 * connection to wait for.
 */
export const settingsOnServer = engine.isNewcomer.then((empty) =>
  empty && !navigator.serviceWorker?.controller
    ? askServer("GetSettings", {}, undefined, FIRST_SCREEN_MS).catch(() => null)
    : null,
);

export const awaitsFirstCopy = async () => (await settingsOnServer) !== null && !over;
