// A player's own corner: past games, statistics, importing a record, and the private link.
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { h, loadStyle } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { ON_DEVICE } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { screen } from "../../core/screen.js";
import { fetchSettings } from "../../core/settings/sync.js";
import { allUnfinished, unfinishedStyle } from "../../home/unfinished.js";
import { gamesTab } from "./games.js";
import { importTab } from "./import.js";
import { statisticsTab } from "./statistics.js";

const TABS = { games: gamesTab, statistics: statisticsTab, import: importTab };

/**
 * @param {HTMLElement} root
 * @param {import("../../core/router.js").Context} context
 */
export async function show(root, { params, query, signal }) {
  await loadStyle(new URL("./history.css", import.meta.url));
  if (params.token) {
    screen(root, { title: t("history.title") }, adoption(params.token));
    return;
  }
  const [current, tab] = Object.entries(TABS).find(([name]) => name === query.get("tab")) ?? [
    "games",
    gamesTab,
  ];
  const links = Object.keys(TABS).map((name) =>
    h(
      "a",
      { href: `/history?tab=${name}`, "aria-current": name === current && "page" },
      t(`history.tab.${name}`),
    ),
  );
  const tabs = h("nav.history-tabs", { "aria-label": t("history.title") }, links);
  const paper = screen(root, { title: t("history.title") }, tabs);
  paper.append(...(await Promise.all([current === "games" ? waiting(signal) : "", tab(signal)])));
  if (current === "games" && ON_DEVICE && !(await navigator.storage?.persisted?.()))
    paper.append(h("p.field-hint.clearing-note", t("device.may_clear")));
}

/** The first screen offers only the latest unfinished game. @param {AbortSignal} signal */
async function waiting(signal) {
  const [{ unfinished }] = await Promise.all([call("GetHome", {}, signal), unfinishedStyle()]);
  return unfinished.length > 1 ? allUnfinished(unfinished) : "";
}

/** Asks first: a link from someone else would hand them this browser's games. @param {string} token */
function adoption(token) {
  const adopt = () =>
    call("TakeHistory", { token })
      .then(fetchSettings)
      .then(() => navigate("/history", { replace: true }), complain);
  return [
    h("p", t("history.adopt_help")),
    h("div.actions", button(t("history.adopt"), adopt, { primary: true, name: "adopt" })),
  ];
}
