// Requests to the server, and whether they are getting through.
import { ApiError, refusedWith, serverTransport, updates } from "../../core/api.js";

let failed = false;

/** As far as is known without asking. */
export const isReachable = () => navigator.onLine && !failed;

/** @param {boolean} now */
function noteFailed(now) {
  if (failed === now) return;
  failed = now;
  updates.tell();
}

/**
 * @template {keyof import("../../core/api.js").Calls} Name
 * @param {Name} name
 * @param {import("../../core/api.js").Calls[Name][0]} request
 * @param {AbortSignal} [signal]
 * @param {number} [withinMs] after which a connection that hangs counts as none
 */
export async function askServer(name, request, signal, withinMs) {
  signal?.throwIfAborted();
  const asking = new AbortController();
  const giveUp = () => asking.abort();
  const deadline = withinMs && setTimeout(giveUp, withinMs);
  signal?.addEventListener("abort", giveUp);
  try {
    const answer = await serverTransport.call(name, request, asking.signal);
    noteFailed(false);
    return answer;
  } catch (error) {
    signal?.throwIfAborted();
    // A proxy answers in its own words for a server that is down, which reads as `app.failed`.
    const lost = !(error instanceof ApiError) || refusedWith(error, "app.offline", "app.failed");
    noteFailed(lost);
    throw lost ? new ApiError({ reason: "offline" }) : error;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", giveUp);
  }
}

addEventListener("online", () => updates.tell());
addEventListener("offline", () => updates.tell());
