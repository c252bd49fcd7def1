// A browser leaves large buffers and old drawings uncollected for minutes, and an old phone ends a
// page that holds too much.

/** Enough to pass a collector's limit. It takes no memory, since it is never written. */
const BAIT_BYTES = 2 ** 27;
const REST_MS = 3000;
let last = Number.NEGATIVE_INFINITY;

/** Prompts this thread's collector, as far as a script can. */
export function promptCollection() {
  if (performance.now() - last < REST_MS) return;
  last = performance.now();
  try {
    new ArrayBuffer(BAIT_BYTES);
  } catch {
    // A browser that cannot give it has just collected all that it could.
  }
}
