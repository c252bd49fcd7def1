// The player's record on the rungs, as both of the ladder's screens get and word it.
import { patiently } from "../coach/review/source.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { screen } from "../core/screen.js";

needStyle(new URL("./ladder.css", import.meta.url));

const SLOW_MS = 1500;

/**
 * It is slow only if a match was left at its last card, and then the screen says why.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function fetchLadder(root, signal) {
  const frame = { title: t("ladder.title"), back: "/learn" };
  const explain = () =>
    signal.aborted || screen(root, frame, h("p", { role: "status" }, t("ladder.settling")));
  const timer = setTimeout(explain, SLOW_MS);
  try {
    return await patiently(() => call("GetLadder", {}, signal));
  } finally {
    clearTimeout(timer);
  }
}

/** @param {import("../protocol.js").RungRecord} record */
export const recordText = ({ won, played }) => played > 0 && t("ladder.record", { won, played });
