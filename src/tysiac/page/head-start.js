// The site's first module, which asks for what the others will need.
import { interpreter } from "./device/interpreter.js";

/** The build lists a screen's modules in index.html. @param {string} screen */
function preload(screen) {
  const links = document.getElementById(`${screen}-modules`);
  if (links instanceof HTMLTemplateElement) document.head.append(links.content);
}

// A first deal waits longest for the interpreter, and the first screen's many small files leave
// the connection mostly idle. A newcomer at another address may need no engine at all.
const stored = navigator.serviceWorker?.controller;
if (stored || !location.search) interpreter().catch(() => undefined);
preload("home");
if (stored) preload("table");
