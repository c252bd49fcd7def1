// The coach's panel beside a wide table, while it has no advice to show.
import { homeOrnament } from "../../art/ornament.js";
import { button, toggle } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setSetting, setting } from "../../core/settings/settings.js";

/** Made once: the panel is drawn again with every card played. */
const ornament = homeOrnament();

/**
 * @param {boolean} mayAsk
 * @param {() => unknown} onAsk
 */
export function restingPanel(mayAsk, onAsk) {
  const ask = button(t("advice.ask"), ({ detail }) => mayAsk && detail <= 1 && onAsk(), {
    icon: "hint",
    name: "ask-hint",
  });
  ask.setAttribute("aria-disabled", String(!mayAsk));
  return [
    ornament,
    h("h2", t("advice.coach")),
    h("p.soft", t("advice.invitation")),
    ask,
    toggle({
      name: "panel-tutor",
      label: t("settings.tutor"),
      hint: t("settings.tutor_hint"),
      value: setting("tutor"),
      onChange: (value) => setSetting("tutor", value),
    }),
  ];
}
