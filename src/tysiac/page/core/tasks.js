// A phone hears no tap until the running task ends, so long work is done in several.

/**
 * Resolves in a task of its own. Unlike a timer, it is never put off.
 * @param {"user-visible" | "user-blocking"} [priority] the second goes before a frame that is due
 * @returns {Promise<unknown>}
 */
export function nextTask(priority = "user-visible") {
  const { scheduler } = /** @type {any} */ (globalThis);
  if (scheduler) return scheduler.postTask(() => {}, { priority });
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
