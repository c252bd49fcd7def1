// Which host the page has, and how it writes a screen's address. The site is one page, in any
// folder, so there a screen's path goes in the query: `/review/7?deal=2` is `./?at=/review/7&deal=2`.

/** Whether the app runs in this browser, with no server. The site's index.html says so. */
export const ON_DEVICE = document.documentElement.dataset.host === "device";

/** Whether a server is at this address. One that serves the site says so in its index.html. */
export const HAS_SERVER = !ON_DEVICE || "server" in document.documentElement.dataset;

/** Whether all of the site is stored on this device. */
export const worksOffline = () => "worksOffline" in document.documentElement.dataset;

/** What a link to this screen says. @param {string} path such as `/history?tab=games` */
export function addressOf(path) {
  if (!ON_DEVICE) return path;
  return path === "/" ? "./" : `./?at=${path.replace("?", "&")}`;
}

/**
 * @param {Location | HTMLAnchorElement} address
 * @returns {string | null} the screen's path and query, or null if it leads out of the game
 */
export function pathOf({ origin, pathname, search }) {
  if (origin !== location.origin) return null;
  if (!ON_DEVICE) return pathname + search;
  if (![location.pathname, new URL("./", location.href).pathname].includes(pathname)) return null;
  const query = new URLSearchParams(search);
  const path = query.get("at") || "/";
  query.delete("at");
  return String(query) ? `${path}?${query}` : path;
}
