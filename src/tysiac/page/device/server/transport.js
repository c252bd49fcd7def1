// The `Transport` of a site that has a server at its address. Friends meet on the server, a game is
// asked about where it is kept, and all the rest is the device's, which never waits for the network.
import { refusedWith } from "../../core/api.js";
import { pathOf } from "../../core/host.js";
import { reword } from "../../core/i18n.js";
import { isServerScreen } from "../server-screen.js";
import { engine, firstScreen } from "../transport.js";
import { keepCopying } from "./copying.js";
import { awaitsFirstCopy, FIRST_SCREEN_MS, firstCopy, settingsOnServer } from "./first-copy.js";
import { device, gameOnScreen, hostsOf, NOT_HERE, seated, server } from "./hosts.js";
import { askServer } from "./requests.js";
import {
  forget,
  homeWithServers,
  isOnServer,
  lookAtServer,
  pageWithServers,
  remember,
} from "./tables.js";

export { connect } from "./socket.js";

/** @typedef {(name: any, request: any, signal?: AbortSignal) => Promise<any>} Route */

const LINKS = [
  ...["Invite", "GetInvitation", "Join", "Withdraw", "MakeSeatLink", "TakeSeat"],
  ...["MakeHistoryLink", "OpenNetwork"],
];
/** They name no table, but are about the one on screen. */
const AT_THE_TABLE = ["GetOpponents", "GetLesson", "CompareFive", "GradeFive"];
const FIRST_SCREEN = ["GetAchievements", "GetOpponents"];
/** None of the requests that wait this long makes the server think. */
const WITHIN_MS = 12_000;

/** @type {Promise<void>} */
const started = new Promise((resolve) => {
  if (engine.ready) resolve();
  engine.reports.listen(({ type }) => type === "ready" && resolve());
});

/** @type {Route} */
async function toServer(name, request, signal) {
  const answer = await askServer(name, request, signal, WITHIN_MS);
  remember(answer?.id ?? answer?.table);
  return answer;
}

/** @param {unknown} error */
function unlessNotHere(error) {
  if (!refusedWith(error, ...NOT_HERE)) throw error;
}

/** @type {(host: typeof server, error: unknown) => boolean} */
const isAway = (host, error) =>
  host === server ? refusedWith(error, "app.offline") : engine.failure !== null;

/**
 * Asks one host, and then the other. If neither can answer, the first says why.
 * @type {(id: string, ...asked: Parameters<Route>) => Promise<any>}
 */
async function toItsHost(id, name, request, signal) {
  // The rating and the statistics count the grades that the device has.
  const forRating = name === "GetGrades" && id !== gameOnScreen();
  const refusals = [];
  for (const host of forRating ? [device, server] : hostsOf(id)) {
    try {
      const answer = await host.call(name, request, signal);
      if (host === server && name === "Replay") remember(answer.id);
      return answer;
    } catch (error) {
      if (!isAway(host, error)) unlessNotHere(error);
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** @type {Route} */
async function toDevice(name, request, signal) {
  if (await awaitsFirstCopy()) {
    if (FIRST_SCREEN.includes(name)) {
      const answer = await askServer(name, request, signal, FIRST_SCREEN_MS).catch(() => null);
      if (answer) return answer;
    } else if (name !== "GetUngraded") {
      await device.call("GetReady", {}, signal); // This shows the engine's download.
      await firstCopy;
    }
  }
  return device.call(name, request, signal);
}

/** @type {Record<string, Route>} */
const ROUTES = {
  NewTable: (name, request, signal) =>
    (request.kind === "friends" ? toServer : device.call)(name, request, signal),

  // Either host holds a request until its coach can answer.
  GetReady: async () => true,

  async GetHome(name, request, signal) {
    const kept = !isServerScreen() && firstScreen.kept(name);
    if (kept) return homeWithServers(/** @type {import("../../protocol.js").Home} */ (kept));
    // On the server's screens only the rule book is wanted, and the engine's download can wait.
    if ((await awaitsFirstCopy()) || (isServerScreen() && !engine.ready)) {
      const home = await lookAtServer(FIRST_SCREEN_MS).catch(() => null);
      signal?.throwIfAborted();
      if (!isServerScreen()) engine.want();
      if (home) return home;
    }
    return homeWithServers(await device.call(name, request, signal));
  },

  GetHistory: async (...asked) => pageWithServers(await toDevice(...asked)),

  GetSettings: async (name, request) =>
    (await awaitsFirstCopy()) && !engine.ready ? settingsOnServer : device.call(name, request),

  // A guest's name is no reason to start the download.
  async ChangeSettings(name, request) {
    await started;
    if (await awaitsFirstCopy()) await firstCopy;
    return device.call(name, request);
  },

  // An older game against her may still be going on at the server.
  async Forget(name, request, signal) {
    await toDevice(name, request, signal);
    askServer(name, request, undefined, WITHIN_MS).catch(() => undefined);
  },

  async DeleteGame(name, request, signal) {
    if (!isOnServer(request.game)) return toItsHost(request.game, name, request, signal);
    await toServer(name, request, signal).catch(unlessNotHere);
    if (engine.ready || !(await engine.isNewcomer))
      await device.call(name, request).catch(unlessNotHere);
    return forget(request.game);
  },
};

/** @type {Route} */
function route(name, request, signal) {
  const own = ROUTES[name];
  if (own) return own(name, request, signal);
  if (LINKS.includes(name)) return toServer(name, request, signal);
  const id = request.table ?? request.game ?? (name.endsWith("Pad") && request.id);
  if (id) return toItsHost(id, name, request, signal);
  if (seated && AT_THE_TABLE.includes(name)) return seated.host.call(name, request, signal);
  return toDevice(name, request, signal);
}

/** @type {import("../../core/api.js").Call} */
export const call = route;

reword((key) => `device.with_server.${key}`);
reword((key) => isServerScreen() && key !== "app.offline" && `${key}.on_server`);
keepCopying(pathOf(location) ?? "");
