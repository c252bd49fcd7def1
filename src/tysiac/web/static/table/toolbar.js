// The row of tools along the top.
import { icon } from "../art/icons.js";
import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openMenu } from "./menu.js";
import { openCrib, openDeal, openScores } from "./peeks.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("./addons.js").Command} Command */

/** @param {Sitting} sitting */
function takeBack(sitting) {
  // The screen may be some computer moves behind; the move to undo is the same one.
  return sitting.ask({ type: "take_back", revision: sitting.latest.revision });
}

/**
 * @param {Sitting} sitting
 * @param {Command} command
 */
export function toolButton(sitting, { name, icon: sign, label, onPress, when }) {
  const enabled = () => when?.(sitting.state) ?? true;
  const press = (/** @type {MouseEvent} */ event) => {
    if (enabled() && event.detail <= 1) onPress(sitting.state);
  };
  return h(
    "button.tool",
    { type: "button", "data-action": name, "aria-disabled": !enabled() && "true", onclick: press },
    icon(sign),
    h("span", label()),
  );
}

export class Toolbar {
  #start = h("div.tools");
  #end = h("div.tools");
  element = h("nav.toolbar", this.#start, this.#end);
  #sitting;
  #added;

  /**
   * @param {Sitting} sitting
   * @param {import("./addons.js").Additions} added
   */
  constructor(sitting, added) {
    this.#sitting = sitting;
    this.#added = added;
  }

  draw() {
    const sitting = this.#sitting;
    const { table } = sitting.state;
    /** @type {Command[]} */
    const start = [
      {
        name: "menu",
        icon: "menu",
        label: () => t("table.menu"),
        onPress: () => openMenu(sitting, this.#added.menuItems),
      },
      {
        name: "crib",
        icon: "book",
        label: () => t("table.tool.crib"),
        onPress: () => openCrib(sitting),
      },
      {
        name: "scores",
        icon: "score",
        label: () => t("table.tool.scores"),
        onPress: () => openScores(sitting),
      },
    ];
    /** @type {Command} */
    const undo = {
      name: "take-back",
      icon: "undo",
      label: () => t("table.tool.take_back"),
      onPress: () => takeBack(sitting),
      when: ({ can }) => table.kind !== "lesson" && can.take_back && sitting.latest.can.take_back,
    };
    /** @type {Command[]} */
    const end = [
      {
        name: "deal",
        icon: "trick",
        label: () => t("table.tool.deal"),
        onPress: () => openDeal(sitting),
      },
      undo,
      ...this.#added.tools.filter(({ place }) => place !== "seat"),
    ];
    this.element.setAttribute("aria-label", t("table.tools"));
    patch(this.#start, ...start.map((command) => toolButton(sitting, command)));
    patch(this.#end, ...end.map((command) => toolButton(sitting, command)));
  }
}
