// core/host.js for the site. A static host has one page, in any folder, so a screen's path goes in
// the query: `/review/7?deal=2` is `./?at=/review/7&deal=2`.

export const ON_DEVICE = true;

/** @type {typeof import("../core/host.js").addressOf} */
export function addressOf(path) {
  return path === "/" ? "./" : `./?at=${path.replace("?", "&")}`;
}

/** @type {typeof import("../core/host.js").pathOf} */
export function pathOf({ origin, pathname, search }) {
  const ours = [location.pathname, new URL("./", location.href).pathname];
  if (origin !== location.origin || !ours.includes(pathname)) return null;
  const query = new URLSearchParams(search);
  const path = query.get("at") || "/";
  query.delete("at");
  return String(query) ? `${path}?${query}` : path;
}
