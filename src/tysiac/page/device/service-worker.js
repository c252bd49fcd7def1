// Keeps the site, so that it opens with no connection. A new build's worker takes over as soon as it
// has the whole build. A page that is open goes on with its own build's files until it is reloaded.

/**
 * The build writes these in: its folder, its index.html, the page that says that the game must be
 * downloaded again, and the hash of each of its files.
 * @type {{folder: string, page: string, emptied: string, files: Record<string, string>}}
 */
const BUILD = JSON.parse("{}");
const SITE = new URL("./", location.href).href;
/** Every site on this host shares the list of caches, and may empty it. So may the browser. */
const OURS = `${SITE} `;
const CACHE = OURS + BUILD.folder;
/** A server that serves the site marks the page. It takes a screen's plain path, such as a link's. */
const HAS_SERVER = BUILD.page.includes("data-server");
const NOT_A_SCREEN = /^(api|health|static|messages|[\w-]+\.\w+)$/;
/** The page's types do not describe a service worker. @type {any} */
const worker = self;

/** @typedef {{request: Request, respondWith: (answer: Promise<Response>) => void, waitUntil: (work: Promise<unknown>) => void}} FetchEvent */

/** @type {(folder: string, url: string) => Promise<Response | undefined>} */
const stored = (folder, url) =>
  caches.match(url, { cacheName: OURS + folder, ignoreVary: true }).catch(() => undefined);

async function isWhole() {
  if (!(await caches.has(CACHE))) return false;
  return (await (await caches.open(CACHE)).keys()).length >= Object.keys(BUILD.files).length;
}

/** It stores nothing unless every file arrives as it was built. */
async function download() {
  if (await isWhole()) return;
  /** @param {RequestCache} cache */
  const requests = (cache) =>
    Object.entries(BUILD.files).map(
      ([name, integrity]) => new Request(`${BUILD.folder}/${name}`, { integrity, cache }),
    );
  try {
    const kept = await caches.open(CACHE);
    // A build's files never change, but the browser may hold half of one.
    await kept.addAll(requests("force-cache")).catch(() => kept.addAll(requests("reload")));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @type {Promise<void> | null} */
let refilling = null;

/** If it fails, the next miss tries again. */
function refill() {
  refilling ??= download()
    .catch(() => undefined)
    .finally(() => {
      refilling = null;
    });
  return refilling;
}

/**
 * Caches are listed oldest first. The last build's stays while another tab may be using it.
 * @param {string} asker a tab of this build
 */
async function dropOtherBuilds(asker) {
  /** @type {{id: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window" });
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  if (worker.registration.installing || worker.registration.waiting) return;
  if (tabs.some(({ id }) => id !== asker)) others.pop();
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} text */
const html = (text) => new Response(text, { headers: { "Content-Type": "text/html" } });

/** Without our files, the host's page is the one to use: it may have ours no longer. @param {string} url */
async function page(url) {
  if (await isWhole().catch(() => false)) return html(BUILD.page);
  return fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => html(BUILD.emptied));
}

/** @type {(folder: string, url: string, event: FetchEvent) => Promise<Response>} */
async function file(folder, url, event) {
  const found = await stored(folder, url);
  if (!found && folder === BUILD.folder) event.waitUntil(refill());
  return found ?? fetch(url);
}

/** As the server would, but with no connection too. @param {URL} plain */
async function redirect({ pathname, search, hash }) {
  return Response.redirect(`${SITE}?at=${pathname}${search.replace("?", "&")}${hash}`);
}

/** @param {FetchEvent} event */
function answer(event) {
  const [url = ""] = event.request.url.split(/[?#]/);
  if (!url.startsWith(SITE)) return;
  const [first = ""] = url.slice(SITE.length).split("/");
  if (first === "" || first === "index.html") event.respondWith(page(event.request.url));
  else if (first.startsWith("build-")) event.respondWith(file(first, url, event));
  else if (HAS_SERVER && event.request.mode === "navigate" && !NOT_A_SCREEN.test(first))
    event.respondWith(redirect(new URL(event.request.url)));
}

/**
 * A page says which build it is, and is told that it is kept, or that a reload would give it another.
 * @param {{data: string, source: {id: string, postMessage: (text: string) => void}}} event
 */
async function hear({ data: folder, source }) {
  await refill();
  if (!(await isWhole())) return;
  if (folder === BUILD.folder) await dropOtherBuilds(source.id);
  source.postMessage(folder === BUILD.folder ? "kept" : "outdated");
}

/** @type {(type: string, work: (event: any) => Promise<unknown>) => void} */
const on = (type, work) =>
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work(event)));

on("install", () => download().then(() => worker.skipWaiting()));
on("activate", () => worker.clients.claim());
on("message", hear);
worker.addEventListener("fetch", answer);
