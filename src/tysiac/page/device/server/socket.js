// A table's connection, to whichever host turns out to have the table.
import { visits } from "../../core/router.js";
import { setServerScreen } from "../server-screen.js";
import { engine } from "../transport.js";
import { hostsOf, NOT_HERE, seated, server, sitDown } from "./hosts.js";
import { lookAtServer, remember } from "./tables.js";

/** @typedef {import("../../protocol.js").TableMessage} TableMessage */

/** After these, a table that has not yet been shown says that it needs a connection. */
const MOST_TRIES = 3;
/** A guest's table has arrived by then, so the engine's download no longer slows it. */
const ENGINE_AFTER_MS = 3000;
/** @type {TableMessage} */
const UNREACHABLE = { type: "closed", area: "app", reason: "offline", details: {} };

/** Of the server, on this screen. */
let tries = 0;
visits.listen(() => {
  tries = 0;
});

/** @param {string} id @param {import("../../protocol.js").Snapshot} view */
function followServers(id, view) {
  if (!seated) {
    remember(id);
    setTimeout(() => engine.want(), ENGINE_AFTER_MS);
  }
  remember(view.table?.rematch);
  // So that the lists are right as soon as the player leaves.
  if ("sheet" in view) lookAtServer().catch(() => undefined);
}

/** @param {TableMessage} message */
const isElsewhere = (message) =>
  message.type === "closed" && NOT_HERE.includes(`${message.area}.${message.reason}`);

/** @type {import("../../core/api.js").Transport["connect"]} */
export function connect(id, onMessage, onDrop) {
  const hosts = hostsOf(id);
  /** @type {import("../../core/api.js").Socket} */
  let socket;

  function tryNext() {
    const host = hosts.shift() ?? server;
    setServerScreen(host === server);
    if (host === server && !seated && ++tries > MOST_TRIES) {
      socket = { send: () => false, close() {} };
      return queueMicrotask(() => onMessage(UNREACHABLE));
    }
    /** @param {TableMessage} message */
    function hear(message) {
      if (isElsewhere(message) && hosts.length > 0) {
        socket.close();
        return tryNext();
      }
      if (message.type === "view" && host === server) followServers(id, message);
      if (message.type === "view" && seated?.host !== host) sitDown(id, host);
      onMessage(message);
    }
    socket = host.connect(id, hear, onDrop);
  }

  if (engine.failure && !seated) hosts.splice(0, hosts.length, server);
  tryNext();
  return { send: (envelope) => socket.send(envelope), close: () => socket.close() };
}
