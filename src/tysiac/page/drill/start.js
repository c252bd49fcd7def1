// Dealing for the counting drill.
import { call } from "../core/api.js";
import { complain } from "../core/errors.js";
import { navigate } from "../core/router.js";

/**
 * @param {{rules: import("../protocol.js").Rules, opponents: string[]}} wish
 * @param {AbortSignal} signal
 * @param {{replace?: boolean}} [how]
 */
export async function dealDrill(wish, signal, how) {
  try {
    const { id } = await call("NewTable", { kind: "drill", ...wish }, signal);
    navigate(`/table/${id}`, how);
  } catch (error) {
    if (!signal.aborted) complain(error);
  }
}
