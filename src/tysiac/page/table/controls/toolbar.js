// The row of tools along the top, and what add-ons put beside the seats.
import { icon } from "../../art/icons.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { openCrib, openDeal, openScores } from "../panels/panels.js";
import { openMenu } from "./menu.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../addons.js").Command} Command */

/** @param {TableModel} model */
function takeBack(model) {
  // The screen may be some computer moves behind; the move to undo is the same one.
  return model.ask({ type: "take_back" }, model.latest.revision);
}

/**
 * @param {TableModel} model
 * @param {Command} command
 */
function toolButton(model, { name, icon: sign, label, onPress, when }) {
  const enabled = () => when?.(model.state) ?? true;
  const press = (/** @type {MouseEvent} */ event) => {
    if (enabled() && event.detail <= 1) onPress(model.state);
  };
  return h(
    "button.tool",
    { type: "button", "data-action": name, "aria-disabled": !enabled() && "true", onclick: press },
    sign && icon(sign),
    h("span", label()),
  );
}

/** @type {(model: TableModel, added: import("../addons.js").Additions) => HTMLElement} */
export function toolbar(model, added) {
  const { table } = model.state;
  /** @type {Command[]} */
  const start = [
    {
      name: "menu",
      icon: "menu",
      label: () => t("table.menu"),
      onPress: () => openMenu(model, added.menuItems),
    },
    {
      name: "crib",
      icon: "book",
      label: () => t("table.tool.crib"),
      onPress: () => openCrib(model),
    },
    {
      name: "scores",
      icon: "score",
      label: () => t("table.tool.scores"),
      onPress: () => openScores(model),
    },
  ];
  /** @type {Command} */
  const undo = {
    name: "take-back",
    icon: "undo",
    label: () => t("table.tool.take_back"),
    onPress: () => takeBack(model),
    when: ({ can }) => can.take_back && model.latest.can.take_back && !model.queued,
  };
  /** @type {Command[]} */
  const end = [
    {
      name: "deal",
      icon: "trick",
      label: () => t("table.tool.deal"),
      onPress: () => openDeal(model),
    },
    // Friends see that their host has turned it off.
    ...(table.take_backs || table.mode.with_friends ? [undo] : []),
    ...added.tools.filter(({ place }) => place !== "seat"),
  ];
  const groups = [start, end].map((commands) =>
    h(
      "div.tools",
      commands.map((command) => toolButton(model, command)),
    ),
  );
  return h("nav.toolbar", { "aria-label": t("table.tools") }, groups);
}

/** @param {import("../addons.js").Badge} badge */
function badgeView({ text, onPress }) {
  if (!onPress) return h("span.badge", h("span.chip", text));
  const pressable = { type: "button", "data-action": "badge", onclick: () => onPress() };
  return h("button.badge", pressable, h("span.chip.gold", text));
}

/** @type {(model: TableModel, added: import("../addons.js").Additions, seat: number) => import("../../core/dom.js").Child} */
export function seatTools(model, { tools, badges, speech }, seat) {
  const { state } = model;
  const own = tools.filter(({ place, when }) => place === "seat" && (when?.(state) ?? true));
  const badge = badges.get(seat);
  const said = speech.get(seat)?.text;
  return [
    seat === state.seat && own.map((tool) => toolButton(model, tool)),
    badge && badgeView(badge),
    said && h("span.speech.panel", { key: said, "data-speaker": model.nameOf(seat) }, said),
  ];
}
