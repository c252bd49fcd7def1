// The door "With family": playing with people, far away or at a real table.
import { doorList } from "../core/doors.js";
import { t } from "../core/i18n.js";
import { screen } from "../core/screen.js";

/** @type {[name: string, icon: import("../core/controls.js").IconName][]} */
const WAYS = [
  ["friends", "friends"],
  ["challenge", "link"],
  ["pad", "score"],
  ["ask", "hint"],
];

/** @param {HTMLElement} root */
export function show(root) {
  const doors = WAYS.map(([name, icon]) => ({
    href: `/${name}`,
    icon,
    title: t(`${name}.title`),
    text: t(`home.about.${name}`),
  }));
  screen(root, { title: t("home.family") }, doorList(doors));
}
