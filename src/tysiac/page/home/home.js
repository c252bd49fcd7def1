// The first screen: one big button, a line that says what it will start, and four doors.
import { icon } from "../art/icons.js";
import { homeOrnament } from "../art/ornament.js";
import { call, requestKey, updates } from "../core/api.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { HAS_SERVER, ON_DEVICE } from "../core/host.js";
import { LANGUAGES, language, t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { navigate } from "../core/router.js";
import { loadRuleBook } from "../core/rule-book.js";
import { setSetting } from "../core/settings/settings.js";
import { openLanguages, openSettings } from "../core/settings/sheet.js";
import { chosenRules } from "../house-rules/chosen.js";
import { rulesName } from "../house-rules/summary.js";
import { chosenOpponents } from "../opponents/chosen.js";
import { opponentName } from "../opponents/people.js";
import { onNewDay } from "../practice/days.js";
import { ratingText, streakText, todaysFive } from "./standing.js";
import { resumeLink, unfinishedStyle } from "./unfinished.js";

/** @typedef {import("../protocol.js").Rules} Rules */
/** @typedef {import("../protocol.js").Home} Home */

/** "Polish · Zofia and Marek · to 1000". @param {Rules} rules */
function gameLine(rules) {
  const names = chosenOpponents(rules.players).map(opponentName);
  // The first use of `Intl.ListFormat` would hold a phone up for longer than all this screen.
  const [last, first] = [names.pop(), names.join(", ")];
  const opponents = first ? t("home.and", { first, last }) : last;
  return t("home.line", { rules: rulesName(rules), opponents, target: rules.target });
}

/**
 * @param {Home} home
 * @param {Rules} first
 * @param {AbortSignal} signal
 */
function startPanel(home, first, signal) {
  let [latest] = home.unfinished;
  let rules = first;
  let key = requestKey();
  let busy = false;
  const panel = h("div.home-start.panel.cut");

  /** A second tap is ignored while the first is being answered. @param {() => Promise<unknown>} work */
  const once = (work) => async () => {
    if (busy) return;
    busy = true;
    await work().catch((error) => signal.aborted || complain(error));
    busy = false;
  };

  /** @param {Rules} chosen */
  function change(chosen) {
    rules = chosen;
    key = requestKey();
    setSetting("rules", rules);
    draw();
  }

  const play = once(async () => {
    const opponents = chosenOpponents(rules.players);
    const { id } = await call("NewTable", { key, opponents, rules }, signal);
    setSetting("rules", rules);
    navigate(`/table/${id}`);
  });

  const choose = once(async () => {
    const { openChoices } = await lazy(import("./choices.js"));
    await openChoices(rules, change, signal);
  });

  function draw() {
    const starts = { type: "button", "data-action": "play", onclick: play };
    const chooses = { type: "button", "data-action": "choices", "aria-haspopup": "dialog" };
    fill(
      panel,
      latest && resumeLink(latest),
      latest
        ? h("button.button.home-new", starts, t("home.new_game"))
        : h("button.button.primary.big", starts, t("home.play")),
      h(
        "button.button.quiet.home-line",
        { ...chooses, onclick: choose },
        h("span", gameLine(rules)),
        icon("edit"),
      ),
    );
  }

  /** @param {Home} now @param {Rules} chosen */
  function update(now, chosen) {
    [latest] = now.unfinished;
    if (!busy) rules = chosen;
    draw();
  }

  draw();
  return { panel, update };
}

/**
 * Its place is kept while it is fetched. It leads to the ladder, where a rating has its meaning.
 * @param {AbortSignal} signal
 */
function standing(signal) {
  const place = h("div.home-standing");
  /** @param {import("../protocol.js").Achievements} achievements */
  function draw(achievements) {
    const streak = streakText(achievements);
    const parts = [
      h("span", icon("ladder"), ratingText(achievements.rating)),
      streak && h("span", icon("calendar"), streak),
    ];
    fill(place, h("a", { href: "/ladder", "data-action": "standing" }, parts));
  }

  async function follow() {
    const achievements = await call("GetAchievements", {}, signal);
    draw(achievements);
    const { catchUp } = await lazy(import("../rating/catch-up.js"));
    await catchUp((rating) => draw({ ...achievements, rating }), signal);
  }

  // The screen works without it, and Play reports a lost connection.
  follow().catch(() => undefined);
  updates.listen(() => call("GetAchievements", {}, signal).then(draw, () => undefined), signal);
  return place;
}

/** @param {Home} home */
function doors(home) {
  const signs = {
    today: todaysFive(home).done ? "check" : "calendar",
    learn: "learn",
    family: "friends",
    history: "history",
  };
  return Object.entries(signs).map(([name, sign]) =>
    h("a", { href: `/${name}`, "data-action": name }, icon(sign), t(`home.${name}`)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { query, signal }) {
  let outdated = false;
  let onUpdate = () => {
    outdated = true;
  };
  updates.listen(() => onUpdate(), signal);
  const [home, copy] = await Promise.all([
    call("GetHome", {}, signal),
    ON_DEVICE && HAS_SERVER ? lazy(import("../device/server/notice.js")) : null,
    loadStyle(new URL("home.css", import.meta.url)),
    unfinishedStyle(),
  ]);
  await loadRuleBook(home);
  // A set's link is this screen's address and a query, since that is the same on both hosts.
  if (query.has("set") || query.has("rules")) {
    const { showReceived } = await lazy(import("../house-rules/received.js"));
    return showReceived(root, query);
  }
  const { panel, update } = startPanel(home, await chosenRules(), signal);
  const ways = fill(h("nav.home-doors"), doors(home));
  document.title = t("app.name");
  fill(
    root,
    h(
      "div.home",
      h(
        "div.home-corner",
        button(LANGUAGES[language()] ?? "", openLanguages, {
          quiet: true,
          icon: "globe",
          name: "language",
        }),
        iconButton("settings", t("settings.title"), openSettings, "settings"),
      ),
      h("header.home-title", homeOrnament(), h("h1", t("app.name")), h("p", t("home.motto"))),
      h("div.home-ways", panel, standing(signal), ways, copy?.firstScreenNotice()),
    ),
  );

  /** In place, so that a tap is not lost. */
  async function refresh() {
    const now = await call("GetHome", {}, signal);
    await loadRuleBook(now);
    update(now, await chosenRules());
    fill(ways, doors(now));
  }

  onUpdate = () => void refresh().catch(() => undefined);
  if (outdated) onUpdate();
  onNewDay(() => navigate("/", { replace: true }), signal);
  // The table is fetched while the player reads, so that Play answers at once.
  lazy(import("../table/table.js"))
    .then((table) => table.prepare())
    .catch(() => undefined);
}
