// The first screen: one big button, with the few choices that matter beside it.
import { icon } from "../art/icons.js";
import { homeOrnament } from "../art/ornament.js";
import { api, requestKey } from "../core/api.js";
import { button, choice, iconButton, keepingFocus } from "../core/controls.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { chosenRules, presetOf, ruleBook, rulesPicker } from "../core/house-rules.js";
import { figure, LANGUAGES, language, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { setSetting, setting } from "../core/settings.js";
import { openLanguages, openSettings } from "../core/settings-sheet.js";
import { openSheet } from "../core/sheet.js";
import { seatNames } from "../core/words.js";

/** @typedef {import("../core/types.js").Rules} Rules */
/** @typedef {{id: string, names: (string | null)[], seat: number, scores: number[], started: boolean}} Unfinished */

/** @type {[name: string, icon: import("../core/controls.js").IconName][]} */
const DOORS = [
  ["learn", "learn"],
  ["friends", "friends"],
  ["rules", "book"],
  ["history", "history"],
  ["pad", "score"],
  ["trust", "shield"],
];

/** @param {Unfinished} game */
function standingsOf({ names, seat, scores, started }) {
  if (!started) return t("home.not_started");
  return seatNames(names, seat)
    .map((name, at) => `${name} ${figure(scores[at] ?? 0)}`)
    .join(" · ");
}

/**
 * @param {Unfinished} game
 * @param {string} tag
 */
function resumeLink(game, tag) {
  return h(
    tag,
    { href: `/table/${game.id}`, "data-action": "resume" },
    h("strong", t("home.resume")),
    h("small.numeric", standingsOf(game)),
  );
}

/** @param {Unfinished[]} games */
function unfinishedGames(games) {
  const [latest] = games;
  if (!latest) return null;
  const openAll = () =>
    openSheet({
      title: t("home.unfinished"),
      body: h(
        "div.home-games",
        games.map((game) => resumeLink(game, "a.button.home-resume")),
      ),
    });
  return h(
    "div.home-unfinished",
    resumeLink(latest, "a.button.primary.big.home-resume"),
    games.length > 1 && iconButton("clock", t("home.unfinished"), openAll, "unfinished"),
  );
}

/** @param {string[]} levels */
function levelField(levels) {
  const hint = h("p.field-hint", { id: "level-hint" });
  const select = h(
    "select",
    { id: "level", "aria-describedby": "level-hint" },
    levels.map((level) =>
      h("option", { value: level, selected: level === setting("level") }, t(`level.name.${level}`)),
    ),
  );
  const describe = () => fill(hint, t(`level.help.${select.value}`));
  select.addEventListener("change", () => {
    setSetting("level", select.value);
    describe();
  });
  describe();
  return h(
    "div.home-level",
    { "data-field": "level" },
    h("label", { for: "level" }, t("home.level")),
    select,
    hint,
  );
}

/**
 * @param {Rules} rules
 * @param {(changes: Partial<Rules>) => unknown} change
 */
function frontFields(rules, change) {
  const targets = rules.target === 1001 ? [1001, 500] : [1000, 500];
  return [
    choice({
      name: "step",
      label: t("home.step"),
      value: rules.bid_step,
      options: [
        { value: 10, label: t("home.step_polish") },
        { value: 5, label: t("home.step_russian") },
      ],
      onChange: (step) => change({ bid_step: step, rounding: step }),
    }),
    choice({
      name: "target",
      label: t("option.label.target"),
      value: rules.target,
      options: targets.map((value) => ({ value, label: String(value) })),
      onChange: (target) => change({ target }),
    }),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const [home] = await Promise.all([
    api("/api/home", { signal }),
    loadStyle(new URL("home.css", import.meta.url)),
  ]);
  const book = await ruleBook(home);
  let rules = await chosenRules();
  let key = requestKey();
  let starting = false;
  const choices = h("div.home-choices");

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    rules = /** @type {Rules} */ ({ ...rules, ...changes });
    key = requestKey();
    setSetting("rules", rules);
    keepingFocus(choices, drawChoices);
  }

  async function openHouseRules() {
    const body = await rulesPicker(rules, change);
    openSheet({
      name: "house-rules",
      title: t("house.title"),
      wide: true,
      body,
      actions: [{ label: t("app.done"), name: "done", primary: true }],
    });
  }

  async function play() {
    if (starting) return;
    starting = true;
    const level = home.levels.includes(setting("level")) ? setting("level") : "club";
    try {
      const { id } = await api("/api/tables", {
        body: { key: `${key}-${level}`, kind: "solo", level, rules },
        signal,
      });
      navigate(`/table/${id}`);
    } catch (error) {
      if (!signal.aborted) complain(error);
      starting = false;
    }
  }

  const houseName = h("small");
  const house = h(
    "button.button.home-house",
    { type: "button", "data-action": "house-rules", onclick: openHouseRules },
    h("span", t("house.title"), houseName),
    icon("next"),
  );

  function drawChoices() {
    fill(choices, frontFields(rules, change));
    fill(
      houseName,
      `${t(`option.preset.${presetOf(rules, book)}`)} · ${t("home.players", { count: rules.players })}`,
    );
  }

  const resumed = unfinishedGames(home.unfinished);
  const playButton = resumed ? "button.button.home-new" : "button.button.primary.big";
  drawChoices();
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
      h(
        "div.home-start.panel.cut",
        resumed,
        h(
          playButton,
          { type: "button", "data-action": "play", onclick: play },
          resumed ? t("home.new_game") : t("home.play"),
        ),
        levelField(home.levels),
        choices,
        house,
      ),
      h(
        "nav.home-doors",
        DOORS.map(([name, sign]) =>
          h("a", { href: `/${name}`, "data-action": name }, icon(sign), t(`home.${name}`)),
        ),
      ),
    ),
  );
  // The table is fetched while the player reads, so that Play answers at once.
  import("../table/table.js").catch(() => undefined);
}
