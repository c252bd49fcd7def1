// A phone hears no tap until the running task ends, so long work is done in several.

/** Safari collects a channel that nothing refers to, even with a message on its way. */
const channel = new MessageChannel();
/** @type {((nothing: null) => void)[]} */
const waiting = [];

/**
 * Resolves in a task of its own. Unlike a timer, it is never put off.
 * @param {"user-visible" | "user-blocking"} [priority] the second goes before a frame that is due
 * @returns {Promise<unknown>}
 */
export function nextTask(priority = "user-visible") {
  const { scheduler } = /** @type {any} */ (globalThis);
  if (scheduler) return scheduler.postTask(() => {}, { priority });
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port1.onmessage = wakeNext;
    channel.port2.postMessage(null);
  });
}

function wakeNext() {
  waiting.shift()?.(null);
  if (waiting.length === 0) channel.port1.onmessage = null;
}
