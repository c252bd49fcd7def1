// The review's address: a whole game, or with ?deal=N one of its deals.
import { api } from "../core/api.js";
import { loadStyle } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { DealScreen } from "./deal.js";
import { showOverview } from "./overview.js";
import { Source } from "./source.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  if (!params.id) return navigate("/history?tab=import", { replace: true });
  const styles = ["advice", "board", "deal", "overview"].map((name) =>
    loadStyle(new URL(`./${name}.css`, import.meta.url)),
  );
  const [outline] = await Promise.all([
    api(`/api/coach/games/${params.id}`, { signal }),
    ...styles,
  ]);
  const source = new Source(outline, query.get("seat"), signal);
  const deal = Number(query.get("deal"));
  if (!outline.deals[deal - 1]) return showOverview(root, source);
  new DealScreen(source, deal, await source.steps(deal)).show(root, query);
}
