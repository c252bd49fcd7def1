// Keeps one build of the site, whole. The browser installs a new build's worker in the background,
// and lets it take over once the game has been closed in every tab.

/**
 * The build writes these in: its folder, its index.html, and the hash of each of its files.
 * @type {{folder: string, page: string, files: Record<string, string>}}
 */
const BUILD = JSON.parse("{}");
const SITE = new URL("./", location.href).href;
/** Other sites on this host share the list of caches. */
const OURS = `${SITE} `;
const CACHE = OURS + BUILD.folder;
/** The page's types do not describe a service worker. @type {any} */
const worker = self;

/** It stores nothing unless every file arrives as it was built. */
async function download() {
  const requests = Object.entries(BUILD.files).map(
    ([name, integrity]) => new Request(`${BUILD.folder}/${name}`, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** Caches are listed oldest first. One that is newer than ours may be in mid-download. */
async function takeOver() {
  const names = await caches.keys();
  const older = names.slice(0, names.indexOf(CACHE)).filter((name) => name.startsWith(OURS));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function stored(url) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(url);
}

/** @param {{request: Request, respondWith: (answer: Response | Promise<Response>) => void}} event */
function answer(event) {
  const [url = ""] = event.request.url.split(/[?#]/);
  if (url === SITE || url === `${SITE}index.html`) {
    event.respondWith(new Response(BUILD.page, { headers: { "Content-Type": "text/html" } }));
  } else if (url.startsWith(`${SITE}${BUILD.folder}/`)) event.respondWith(stored(url));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(download()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", answer);
