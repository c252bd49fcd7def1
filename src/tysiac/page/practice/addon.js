// At a table that is a deal of a five: the result beside the other column, and the way back.
import { patiently } from "../coach/review/source.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { navigate } from "../core/router.js";
import { opponentPortrait } from "../opponents/people.js";
import { figure, fiveAddress, hasYardstick, otherColumn } from "./results.js";

needStyle(new URL("./practice.css", import.meta.url));

/** @param {import("../table/addons.js").Table} table */
export async function attach(table) {
  const { signal } = table;
  table.setRedealText(() => t("daily.redeal"));
  const fetchPlace = () => table.call("GetFiveOfTable", { table: table.id });
  const { deal, sheet } = await fetchPlace();
  const leave = () => navigate(fiveAddress(sheet));
  const { day, opponent } = sheet;
  const title = () => t(opponent ? "ladder.match" : day ? "daily.title" : "challenge.title");
  const request = { five: sheet.id, deal };

  /** @param {import("./results.js").FiveSheet} known */
  function show(known) {
    /** @type {(name: string, points: string) => HTMLElement} */
    const result = (name, points) => h("span", h("bdi", name), " ", h("b.numeric", points));
    table.setSummaryRow(() => {
      const other = otherColumn(known);
      return h(
        "p.five-row",
        h("span.soft", `${t("advice.head.net")}:`),
        result(t("app.you"), figure(known.rows[deal - 1]?.own.net)),
        opponent && opponentPortrait(opponent),
        result(other.name, figure(other.scores[deal - 1]?.net, other)),
      );
    });
  }

  async function compare() {
    show((await fetchPlace()).sheet);
    if (hasYardstick(sheet))
      show(await patiently(() => table.call("CompareFive", request, signal)));
    // Now, so that the five's total does not have to wait for all of them.
    await table.call("GradeFive", request, signal);
  }

  let over = false;
  show(sheet);
  table.setSummaryKicker(() => t("review.deal_of", { number: deal, total: sheet.length }));
  table.addMenuItem({
    name: "five",
    icon: opponent ? "ladder" : "calendar",
    label: title,
    onPress: leave,
  });
  table.addSummaryButton({
    name: "five",
    label: () => t("daily.go_on"),
    primary: true,
    onPress: leave,
  });
  table.onShow(({ summary }) => {
    // The five's own screen asks again, and says what went wrong.
    if (summary && !over) compare().catch(() => {});
    over = Boolean(summary);
  });
}
