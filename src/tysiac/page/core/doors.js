// A list of the screens that lie behind one of the first screen's doors.
import { icon } from "../art/icons.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Door
 * @property {string} href a screen's path, or an address elsewhere
 * @property {string} [name] for one that leads elsewhere
 * @property {import("./controls.js").IconName | HTMLElement} icon or a picture of its own
 * @property {string} title
 * @property {string} [text]
 */

const ELSEWHERE = { target: "_blank", rel: "noopener" };

/** @param {Door} door */
function doorLink({ href, name, icon: sign, title, text }) {
  return h(
    "a",
    { href, "data-action": name ?? href.slice(1), ...(name && ELSEWHERE) },
    typeof sign === "string" ? icon(sign) : sign,
    h("span", h("strong", title), text && h("small", text)),
    icon("next"),
  );
}

/** @param {Door[]} doors */
export function doorList(doors) {
  return h("div.doors", doors.map(doorLink));
}
