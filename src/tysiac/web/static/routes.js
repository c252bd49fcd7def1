// Every screen of the page. Each is fetched when it is first visited.

/** @type {import("./core/router.js").Routes} */
export const ROUTES = {
  "/": () => import("./home/home.js"),
  "/table/:id": () => import("./table/table.js"),
  "/rules": () => import("./learn/rules.js"),
  "/trust": () => import("./learn/trust.js"),
  "/learn": () => import("./learn/start.js"),
  "/friends": () => import("./friends/host.js"),
  "/join/:token": () => import("./friends/join.js"),
  "/seat/:token": () => import("./friends/seat.js"),
  "/history": () => import("./coach/history.js"),
  "/history/:token": () => import("./coach/history.js"),
  "/review": () => import("./coach/review.js"),
  "/review/:id": () => import("./coach/review.js"),
  "/pad": () => import("./pad/pad.js"),
  "/pad/:id": () => import("./pad/pad.js"),
};
