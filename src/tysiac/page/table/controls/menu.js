// The menu behind the first tool.
import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { setSetting, setting } from "../../core/settings/settings.js";
import { openLanguages, openSettings } from "../../core/settings/sheet.js";
import { openSheet } from "../../core/sheet.js";
import { openKeys } from "./keys.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../addons.js").Command} Command */

/**
 * @param {TableModel} model
 * @param {Command[]} added
 */
export function openMenu(model, added) {
  const { state } = model;
  const loud = setting("sound");
  /** @type {Command[]} */
  const items = [
    ...added.filter((item) => item.when?.(state) ?? true),
    { name: "settings", icon: "settings", label: () => t("settings.title"), onPress: openSettings },
    {
      name: "language",
      icon: "globe",
      label: () => t("settings.language"),
      onPress: openLanguages,
    },
    {
      name: "sound",
      icon: loud ? "mute" : "sound",
      label: () => (loud ? t("table.mute") : t("table.unmute")),
      onPress: () => setSetting("sound", !loud),
    },
    {
      name: "rules",
      icon: "book",
      label: () => t("home.rules"),
      onPress: () => navigate(`/rules?table=${model.id}`),
    },
    { name: "keys", icon: "keyboard", label: () => t("table.keys.title"), onPress: openKeys },
    { name: "home", icon: "home", label: () => t("table.leave"), onPress: () => navigate("/") },
  ];
  const sheet = openSheet({
    name: "menu",
    title: t("table.menu"),
    body: h(
      "div.menu",
      items.map(({ name, icon: sign, label, onPress }) => {
        const press = () => {
          sheet.close();
          onPress(model.state);
        };
        return button(label(), press, { name, icon: sign, quiet: true });
      }),
    ),
  });
}
