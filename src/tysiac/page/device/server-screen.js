// Whether the screen is one of the server's, such as an invitation or a table of friends. The engine
// has no part in those, so its progress and its faults are kept for the next screen that is not.
import { hostTransport } from "../core/api.js";
import { Channel } from "../core/channel.js";

/** device.css reads it. */
const MARK = "data-server-screen";
/** @type {Channel<void>} */
const left = new Channel();

export const isServerScreen = () => document.documentElement.hasAttribute(MARK);

/** @param {boolean} is */
export function setServerScreen(is) {
  if (!document.documentElement.toggleAttribute(MARK, is)) left.tell();
}

export async function offServerScreens() {
  await hostTransport; // It decides whose the first screen is.
  if (isServerScreen()) await new Promise((resolve) => left.listen(resolve));
}
