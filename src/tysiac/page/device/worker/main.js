// The worker that runs the app. Messages to and from tysiac/device/host.py pass through as JSON.

import { StartError } from "../downloads.js";
import { Database } from "./database.js";
import { loadPython } from "./python.js";
import { askServer } from "./server.js";

/** @param {import("../engine.js").Report} message */
const post = (message) => postMessage(JSON.stringify(message));

/** @type {Record<string, string>} */
const FAULTS = {
  VersionError: "newer",
  QuotaExceededError: "disk_full",
  TimeoutError: "storage_down",
};

/** Unless it is asked for sooner. By then the first cards have had the connection to themselves. */
const REST_AFTER_MS = 1500;

/** A browser that forbids storage may forbid this too. @type {BroadcastChannel | undefined} */
let tabs;
const database = new Database(({ announce }) => {
  if (announce.length > 0) tabs?.postMessage(announce);
  post({ type: "stored" });
});
const wanted = new Promise((resolve) => addEventListener("message", resolve, { once: true }));

async function start() {
  let empty = true;
  try {
    empty = await database.isEmpty();
    tabs = new BroadcastChannel("tysiac");
  } catch (error) {
    post({ type: "refused", fault: FAULTS[/** @type {Error} */ (error).name] ?? "refused" });
  }
  post({ type: "opened", empty });
  // A newcomer's first screen needs no engine, and a guest of the server may never need it.
  if (empty) await wanted;
  post({ type: "loading", bytes: 0, total: Number.MAX_SAFE_INTEGER });
  /** @type {(bytes: number, total: number) => void} */
  const onProgress = (bytes, total) => post({ type: "loading", bytes, total });
  const { python, fromSnapshot, loadRest } = await loadPython({ onProgress });
  /** @type {Promise<boolean> | undefined} */
  let whole;
  /** Whether it has arrived. A later call tries again. */
  function getRest() {
    whole ??= loadRest().then(
      () => {
        post({ type: "whole" });
        return true;
      },
      (error) => {
        if (!(error instanceof StartError)) throw error;
        whole = undefined;
        return false;
      },
    );
    return whole;
  }
  const { DeviceHost } = python.pyimport("tysiac.device.host");
  const toPage = (/** @type {string} */ text) => postMessage(text);
  const host = DeviceHost(toPage, database, askServer, getRest);
  const receive = host.receive.copy();
  tabs?.addEventListener("message", ({ data }) =>
    receive(JSON.stringify({ type: "changed", tables: data })),
  );
  addEventListener("message", ({ data: { text, file } }) => {
    const bytes = file && python.toPy(new Uint8Array(file));
    if (text) receive(text, bytes);
    bytes?.destroy();
  });
  post({ type: "ready", fromSnapshot });
  const trying = setInterval(async () => (await getRest()) && clearInterval(trying), REST_AFTER_MS);
}

start().catch((error) => {
  if (error instanceof StartError) post({ type: "failed", cause: error.message });
  else reportError(error);
});
