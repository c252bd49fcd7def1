// At a table that deals a reviewed deal again: the way back to the review.
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";

/** @param {import("../../table/addons.js").Table} table */
export function attach(table) {
  table.setRedealText(() => t("table.redeal_text"));
  table.addSummaryButton({
    name: "back-to-review",
    label: () => t("coach.back_to_review"),
    onPress: () => (history.length > 1 ? history.back() : navigate("/history")),
  });
}
