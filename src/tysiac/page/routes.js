// Every screen of the page. Each is fetched when it is first visited.
// The server reads the addresses that begin a line here, and answers any other with a 404.
import { HAS_SERVER, ON_DEVICE } from "./core/host.js";

/** @type {import("./core/router.js").Routes} */
export const ROUTES = {
  "/": () => import("./home/home.js"),
  "/table/:id": () => import("./table/table.js"),
  "/rules": () => import("./learn/rules.js"),
  "/themes": () => import("./learn/themes.js"),
  "/themes/:code": () => import("./learn/themes.js"),
  "/trust": () => import("./learn/trust.js"),
  "/learn": () => import("./course/course.js"),
  "/learn/:chapter": () => import("./course/chapter.js"),
  "/learn/:chapter/:lesson": () => import("./course/lesson.js"),
  "/ladder": () => import("./ladder/ladder.js"),
  "/ladder/:opponent": () => import("./ladder/rung.js"),
  "/drill": () => import("./drill/drill.js"),
  "/today": () => import("./home/today.js"),
  "/family": () => import("./home/family.js"),
  "/friends": () => (HAS_SERVER ? import("./friends/host.js") : import("./home/family.js")),
  "/one-phone": () => import("./one-phone/setup.js"),
  "/join/:token": () => import("./friends/join.js"),
  "/seat/:token": () => import("./friends/seat.js"),
  "/history": () => import("./coach/history/history.js"),
  "/history/:token": () => import("./coach/history/history.js"),
  "/review": () => import("./coach/review/review.js"),
  "/review/:id": () => import("./coach/review/review.js"),
  "/daily": () => import("./practice/daily.js"),
  "/daily/:code": () => import("./practice/daily.js"),
  "/challenge": () => import("./practice/challenges.js"),
  "/challenge/:code": () => import("./practice/challenge.js"),
  "/puzzles": () => import("./practice/puzzles.js"),
  "/puzzles/:id": () => import("./practice/puzzle.js"),
  "/ask": () => import("./ask/ask.js"),
  "/pad": () => import("./pad/pad.js"),
  "/pad/:id": () => import("./pad/pad.js"),
  ...(ON_DEVICE && { "/notices": () => import("./device/notices.js") }),
};
