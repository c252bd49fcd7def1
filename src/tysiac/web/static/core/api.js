// Requests to our own server.

/** A refusal: the server sends a code and its details, and the page finds the words. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached
   * @param {{area?: string, reason?: string, details?: Record<string, any>}} refusal
   */
  constructor(status, { area = "app", reason = "failed", details = {} }) {
    super(`${area}.${reason}`);
    this.status = status;
    this.area = area;
    this.reason = reason;
    this.details = details;
  }
}

/**
 * @param {string} path
 * @param {{method?: string, body?: unknown, signal?: AbortSignal}} [request] a body makes it a POST
 * @returns {Promise<any>}
 */
export async function api(path, { method, body, signal } = {}) {
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    signal,
    ...(body !== undefined && {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  }).catch((error) => {
    throw signal?.aborted ? error : new ApiError(0, { reason: "offline" });
  });
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response.status === 204 ? null : response.json();
}

/** A key that makes a repeated request count once. `randomUUID` needs HTTPS, which homes lack. */
export function requestKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
