// A list of the screens that lie behind one of the first screen's doors.
import { icon } from "../art/icons.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Door
 * @property {string} href
 * @property {import("./controls.js").IconName | HTMLElement} icon or a picture of its own
 * @property {string} title
 * @property {string} [text]
 */

/** @param {Door} door */
function doorLink({ href, icon: sign, title, text }) {
  return h(
    "a",
    { href, "data-action": href.slice(1) },
    typeof sign === "string" ? icon(sign) : sign,
    h("span", h("strong", title), text && h("small", text)),
    icon("next"),
  );
}

/** @param {Door[]} doors */
export function doorList(doors) {
  return h("div.doors", doors.map(doorLink));
}
