// The settings, and the choice of language on its own.
import { choice, keepingFocus, toggle } from "./controls.js";
import { LANGUAGES, language, onLanguage, t } from "./i18n.js";
import { setSetting, setting } from "./settings.js";
import { openSheet } from "./sheet.js";

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "instant"]);

function languageField() {
  return choice({
    name: "language",
    label: t("settings.language"),
    value: language(),
    options: Object.entries(LANGUAGES).map(([value, label]) => ({ value, label, lang: value })),
    onChange: (code) => setSetting("language", code),
  });
}

/**
 * @param {"sound" | "fourColour" | "autoPlay" | "runningPoints" | "tutor"} name
 * @param {string} label
 * @param {string} [hint]
 */
function switchField(name, label, hint) {
  return toggle({
    name,
    label,
    hint,
    value: setting(name),
    onChange: (on) => setSetting(name, on),
  });
}

function allFields() {
  return [
    languageField(),
    choice({
      name: "speed",
      label: t("settings.speed"),
      value: setting("speed"),
      options: SPEEDS.map((value) => ({ value, label: t(`settings.speeds.${value}`) })),
      onChange: (speed) => setSetting("speed", speed),
    }),
    switchField("sound", t("settings.sound")),
    switchField("fourColour", t("settings.four_colour"), t("settings.four_colour_hint")),
    switchField("autoPlay", t("settings.auto_play"), t("settings.auto_play_hint")),
    switchField("runningPoints", t("settings.points"), t("settings.points_hint")),
    switchField("tutor", t("settings.tutor"), t("settings.tutor_hint")),
  ];
}

/** @param {() => import("./sheet.js").Contents} contents drawn again in a new language */
function openTranslated(contents) {
  const open = new AbortController();
  const sheet = openSheet({ ...contents(), name: "settings", onClose: () => open.abort() });
  onLanguage(() => keepingFocus(sheet.element, () => sheet.update(contents())), open.signal);
}

export function openSettings() {
  openTranslated(() => ({ title: t("settings.title"), body: allFields() }));
}

export function openLanguages() {
  openTranslated(() => ({ title: t("app.name"), body: languageField() }));
}
