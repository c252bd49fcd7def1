// Has the service worker keep the site, and moves on to a new build when that disturbs nothing.
import { toast } from "../core/notice.js";
import "./install.js";
import { offerBrowser } from "./messenger.js";
import { engine, isBusy } from "./transport.js";
import { whenWords } from "./words.js";

const BUILD = import.meta.url.split("/").at(-4);
const UPDATED = "tysiac.updated";
const LOOK_EVERY_MS = 1000;
/** Plain HTTP has none. @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;
let looking = 0;

/** If it fails, the game plays on while it is connected. */
function keep() {
  if (!engine.whole || document.hidden) return;
  workers?.controller?.postMessage(BUILD);
  workers
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    .catch(() => undefined);
}

/** On the first screen or between deals. A game that is not being saved would be lost. */
function reloadIfAtRest() {
  const resting = document.querySelector("main:not([inert]) :is(.home, .summary)");
  if (!resting || document.querySelector("dialog[open]") || isBusy() || !engine.saving) return;
  clearInterval(looking);
  sessionStorage.setItem(UPDATED, "yes");
  location.reload();
}

async function sayIfUpdated() {
  if (!workers?.controller || !sessionStorage.getItem(UPDATED)) return;
  sessionStorage.removeItem(UPDATED);
  toast((await whenWords())("device.updated"));
}

// It waits for the engine, so as not to share a slow connection with it or fetch it twice.
engine.reports.listen(({ type }) => type === "whole" && keep());
addEventListener("online", keep);
// A phone's tab is hardly ever closed, and the browser looks for a new build only when one opens.
document.addEventListener("visibilitychange", keep);
workers?.addEventListener("controllerchange", keep);
workers?.addEventListener("message", ({ data }) => {
  if (data === "outdated") looking ||= setInterval(reloadIfAtRest, LOOK_EVERY_MS);
  else {
    document.documentElement.dataset.worksOffline = "";
    engine.keepSnapshot();
  }
});
keep();
sayIfUpdated();
offerBrowser(engine);
