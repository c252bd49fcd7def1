// Has the service worker keep the site, so that it opens with no connection.
import "./install.js";
import { engine } from "./transport.js";

/** Plain HTTP has no service worker. If it fails, the game plays on while it is connected. */
function keep() {
  if (engine.ready) navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

// It waits for the engine, so as not to share a slow connection with it or fetch it twice.
engine.reports.listen(({ type }) => type === "ready" && keep());
addEventListener("online", keep);
keep();
