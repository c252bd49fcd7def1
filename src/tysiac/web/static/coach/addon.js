// Puts the coach at a table: the hint button, the tutor, and the way to a review.
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { setting } from "../core/settings.js";

/** @param {import("../core/types.js").State} state */
function mayHelp(state) {
  return state.table.hints && state.game?.turn === state.seat && state.game.legal.length > 1;
}

/** @param {import("../core/types.js").State} state */
function dealsFinished(state) {
  return state.table.kind === "practice" ? 0 : state.sheet.length;
}

/** @param {import("../table/addons.js").Table} table */
export function attach(table) {
  /** @type {Promise<import("./help.js").Help> | undefined} */
  let loading;
  const help = () => {
    loading ??= import("./help.js").then(({ Help }) => new Help(table));
    return loading;
  };

  table.addTool({
    name: "hint",
    icon: "hint",
    label: () => t("coach.hint"),
    when: mayHelp,
    onPress: async () => (await help()).hint(),
  });
  table.beforeMove(async (move, state) => {
    return setting("tutor") && mayHelp(state) ? (await help()).check(move, state) : true;
  });
  table.addSummaryButton({
    name: "review",
    label: () => t("coach.review"),
    when: (state) => dealsFinished(state) > 0,
    onPress: (state) => {
      const deal = state.game?.winner === null ? `?deal=${dealsFinished(state)}` : "";
      navigate(`/review/${table.id}${deal}`);
    },
  });
  table.addSummaryButton({
    name: "back-to-review",
    label: () => t("coach.back_to_review"),
    when: (state) => state.table.kind === "practice",
    onPress: () => (history.length > 1 ? history.back() : navigate("/history")),
  });
  table.addMenuItem({
    name: "review-game",
    icon: "chart",
    label: () => t("coach.review_so_far"),
    when: (state) => dealsFinished(state) > 0,
    onPress: () => navigate(`/review/${table.id}`),
  });
}
