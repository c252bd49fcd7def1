// How the app on the device asks the server at its address.
import { plainFetch } from "../downloads.js";

/** A connection that hangs must not hold up the next try for ever. */
const PATIENCE_MS = 60_000;
const OFFLINE = { area: "app", reason: "offline", details: {} };

/**
 * @param {string} name a request's
 * @param {string} body its JSON
 * @returns {Promise<string>} JSON with the `answer`, or the `refusal`
 */
export async function askServer(name, body) {
  try {
    const response = await plainFetch(`/api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const said = await response.json();
    return JSON.stringify(response.ok ? { answer: said } : { refusal: { ...OFFLINE, ...said } });
  } catch {
    // A proxy or a hotel's network may answer in the server's place.
    return JSON.stringify({ refusal: OFFLINE });
  }
}
