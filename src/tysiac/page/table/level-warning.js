// Says so when the chosen level has failed, and a weaker player is moving in its place.
import { t } from "../core/i18n.js";

/** @param {import("../core/types.js").Table} table */
export function warnOfWeaker(table) {
  let told = false;
  table.onShow(({ weaker, table: { level, opponents } }) => {
    const text = () =>
      opponents.length > 0
        ? t("opponent.failed")
        : t("server.level_failed", { level: t(`level.name.${level}`) });
    if (weaker !== told) table.note(weaker ? { text: text(), closable: true } : null);
    told = weaker;
  });
}
