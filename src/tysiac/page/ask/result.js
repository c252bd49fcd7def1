// A finished deal: its score, the next deal, and the way to a review.
import { call } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { outcomeText, sumsTable } from "../table/panels/arithmetic.js";

/**
 * @param {import("./model.js").RealDeal} deal
 * @param {import("../protocol.js").SheetRow} row
 * @param {string[]} names
 * @param {(event: MouseEvent) => unknown} onNext
 */
export function resultView(deal, row, names, onNext) {
  const { rules } = deal;
  const { ending, winner } = row;
  const review = () =>
    call("KeepRealDeal", { real: deal, names }).then(
      ({ id }) => navigate(`/review/${id}?deal=1`),
      complain,
    );
  const faces = names.map((name, seat) => (seat === 0 ? null : name));
  const won = winner === 0 ? t("table.you_win") : t("table.wins", { name: names[winner ?? 0] });
  return h(
    "div.ask-result.panel",
    ending === "redeal"
      ? [h("h2", t("sheet.redeal")), h("p", t("table.redeal_text"))]
      : [
          h("h2", outcomeText(row, { names, rules, seat: 0 })),
          sumsTable(row, { names, rules, faces }),
        ],
    winner !== null && h("p", h("strong", won)),
    h(
      "div.ask-words",
      ending === "played" && button(t("ask.review"), review, { name: "review" }),
      button(winner === null ? t("table.do.next") : t("table.do.again"), onNext, {
        primary: true,
        name: "next",
      }),
    ),
    ending === "played" && h("p.field-hint", t("ask.review_help")),
  );
}
