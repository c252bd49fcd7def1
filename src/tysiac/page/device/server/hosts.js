// Which of the two hosts has a game or a pad, and so whose the screen is.
import { serverTransport } from "../../core/api.js";
import { pathOf } from "../../core/host.js";
import { visits } from "../../core/router.js";
import { setServerScreen } from "../server-screen.js";
import * as worker from "../transport.js";
import { askServer } from "./requests.js";
import { isOnServer } from "./tables.js";

/** @typedef {import("../../core/api.js").Transport} Transport */

/** @type {Transport} */
export const device = { call: worker.call, connect: worker.connect };
/** @type {Transport} */
export const server = { call: askServer, connect: serverTransport.connect };

/** How a host says that it does not have a game or a pad for this player. */
export const NOT_HERE = ["server.no_table", "friends.closed.deleted", "pad.no_pad"];

/** The table on screen, once a host has shown it. @type {{id: string, host: Transport} | null} */
export let seated = null;
/** Whether the device has nothing, and asking it would only wait for the engine's download. */
let empty = false;

/** In the order in which to ask them. @param {string} id */
export function hostsOf(id) {
  if (seated?.id === id) return [seated.host];
  if (empty) return [server];
  return isOnServer(id) ? [server, device] : [device, server];
}

/** The id of the game whose table or review is on screen. */
export function gameOnScreen() {
  return /^\/(?:table|review)\/([^/?]+)/.exec(pathOf(location) ?? "")?.[1];
}

function markScreen() {
  const game = gameOnScreen();
  const invited = /^\/(join|seat)\//.test(pathOf(location) ?? "");
  setServerScreen(game ? hostsOf(game)[0] === server : invited);
}

/** @type {(id: string, host: Transport) => void} */
export function sitDown(id, host) {
  seated = { id, host };
  markScreen();
}

visits.listen(() => {
  seated = null;
  markScreen();
});
worker.engine.reports.listen(({ type }) => {
  if (type === "ready") empty = false;
});
worker.engine.isNewcomer.then((is) => {
  empty = is && !worker.engine.ready;
  markScreen();
});
markScreen();
