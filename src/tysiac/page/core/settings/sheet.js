// The settings, and the choice of language on its own.

import { cardFace } from "../../art/cards.js";
import { choice, menuChoice, toggle } from "../controls.js";
import { h } from "../dom.js";
import { ON_DEVICE, worksOffline } from "../host.js";
import { LANGUAGES, language, onLanguage, t } from "../i18n.js";
import { openSheet } from "../sheet.js";
import { cardList, sortHand } from "../words.js";
import { onSetting, setSetting, setting } from "./settings.js";

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "instant"]);
const SUIT_ORDERS = ["alternating", "value", "rising"];
const SAMPLE_HAND = ["AH", "10H", "QH", "KD", "JC", "AS", "9S"];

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
 * @param {"sound" | "talk" | "plainPack" | "fourColour" | "autoPlay" | "runningPoints" | "tutor"} name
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

/** The pack and the order of a hand, under a hand that shows them. */
function cardFields() {
  const hand = sortHand(SAMPLE_HAND);
  return [
    h(
      "div.sample-hand",
      { role: "img", "aria-label": t("settings.sample", { cards: cardList(hand) }) },
      hand.map((card) => h("span", cardFace(card, language(), setting("plainPack")))),
    ),
    switchField("plainPack", t("settings.plain_pack"), t("settings.plain_pack_hint")),
    switchField("fourColour", t("settings.four_colour"), t("settings.four_colour_hint")),
    menuChoice({
      name: "suitOrder",
      label: t("settings.suit_order"),
      value: setting("suitOrder"),
      options: SUIT_ORDERS.map((value) => ({ value, label: t(`settings.suit_orders.${value}`) })),
      onChange: (order) => setSetting("suitOrder", order),
    }),
    choice({
      name: "lowFirst",
      label: t("settings.rank_order"),
      value: setting("lowFirst"),
      options: [
        { value: false, label: t("settings.high_first") },
        { value: true, label: t("settings.low_first") },
      ],
      onChange: (low) => setSetting("lowFirst", low),
    }),
  ];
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
    switchField("talk", t("settings.talk"), t("settings.talk_hint")),
    switchField("autoPlay", t("settings.auto_play"), t("settings.auto_play_hint")),
    switchField("runningPoints", t("settings.points"), t("settings.points_hint")),
    switchField("tutor", t("settings.tutor"), t("settings.tutor_hint")),
    h("section", h("h3.group-title", t("settings.cards")), cardFields()),
    worksOffline() && h("p.soft", t("device.works_offline")),
    ON_DEVICE &&
      h("a.button", { href: "/notices", "data-action": "notices" }, t("device.notices.title")),
  ];
}

/** @param {() => import("../sheet.js").Contents} contents drawn again after each change */
function openLive(contents) {
  const open = new AbortController();
  const sheet = openSheet({ ...contents(), name: "settings", onClose: () => open.abort() });
  const redraw = () => sheet.update(contents());
  onLanguage(redraw, open.signal);
  // A new language is drawn once its words have arrived.
  onSetting((name) => name !== "language" && redraw(), open.signal);
}

export function openSettings() {
  openLive(() => ({ title: t("settings.title"), body: allFields() }));
}

export function openLanguages() {
  openLive(() => ({ title: t("app.name"), body: languageField() }));
}
