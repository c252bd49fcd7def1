// Lays the table for the guided deal, and goes there.
import { api, requestKey } from "../core/api.js";
import { navigate } from "../core/router.js";

/**
 * @param {HTMLElement} _root
 * @param {import("../core/router.js").Context} context
 */
export async function show(_root, { signal }) {
  const { id } = await api("/api/tables", { body: { key: requestKey(), kind: "lesson" }, signal });
  navigate(`/table/${id}`, { replace: true });
}
