// How the page's host writes a screen's address. The site's build puts device/host.js here.

/** Whether the game runs in this browser, with no server. @type {boolean} */
export const ON_DEVICE = false;

/** What a link to this screen says. @param {string} path such as `/history?tab=games` */
export function addressOf(path) {
  return path;
}

/**
 * @param {Location | HTMLAnchorElement} address
 * @returns {string | null} the screen's path and query, or null if it leads out of the game
 */
export function pathOf({ origin, pathname, search }) {
  return origin === location.origin ? pathname + search : null;
}
