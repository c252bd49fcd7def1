// Lays the table for the guided deal, and goes there.
import { call, requestKey } from "../core/api.js";
import { navigate } from "../core/router.js";

/**
 * @param {HTMLElement} _root
 * @param {import("../core/router.js").Context} context
 */
export async function show(_root, { signal }) {
  const { id } = await call("NewTable", { key: requestKey(), kind: "lesson" }, signal);
  navigate(`/table/${id}`, { replace: true });
}
