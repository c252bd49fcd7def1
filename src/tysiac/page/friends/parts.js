// Pieces that the friends' screens share.
import { rosette } from "../art/ornament.js";
import { initial } from "../art/people/portraits.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { setSetting, setting } from "../core/settings/settings.js";
import { rulesInForce } from "../house-rules/summary.js";
import { opponentName } from "../opponents/people.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** Far more than a name may have, but a long paste must not crowd out the other settings. */
const LONGEST_KEPT = 100;

export const styled = () => loadStyle(new URL("./friends.css", import.meta.url));

/**
 * A form that is sent once at a time, and shows a refusal without losing what was typed.
 * @param {Child} label its button's
 * @param {() => Promise<unknown>} submit
 * @param {Child[]} fields
 */
export function form(label, submit, ...fields) {
  const problem = h("p.friends-problem", { role: "alert" });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill(problem);
    await submit().catch((error) => fill(problem, errorText(error)));
    busy = false;
  }
  const send = h("button.button.primary.friends-go", { "data-action": "submit" }, label);
  return h("form", { key: Symbol(), onsubmit }, ...fields, problem, send);
}

/** Asks for the player's name, which the browser then remembers. */
export function nameField() {
  const input = h("input", { name: "name", autocomplete: "given-name", value: setting("name") });
  const check = () => input.setCustomValidity(input.value.trim() ? "" : t("friends.name_missing"));
  input.addEventListener("input", () => {
    check();
    // Half an emoji would have the app refuse every setting that is sent with it.
    setSetting("name", [...input.value.replace(/\p{Cs}/gu, "")].slice(0, LONGEST_KEPT).join(""));
  });
  check();
  return { element: h("label.friends-name", t("friends.name"), input), value: () => input.value };
}

/**
 * The seats of a table in a row; a seat without a name is empty.
 * @param {{name: string | null, tags?: string[]}[]} seats
 */
export const seatRow = (seats) =>
  h(
    "ul.friends-seats",
    seats.map(({ name, tags = [] }, seat) =>
      h(
        "li",
        name === null ? h("div.friends-empty", rosette()) : initial(name, seat),
        name === null ? h("span.soft", t("friends.empty")) : h("b", name),
        h("small.soft", tags.join(", ")),
      ),
    ),
  );

/**
 * All that a guest agrees to by sitting down.
 * @param {import("../protocol.js").Invitation | import("../protocol.js").TableInfo} table
 */
export async function terms({ rules, level, opponents, hints, take_backs }) {
  const list = await rulesInForce(rules);
  // The first seat is the host's, and its computer plays only if they leave.
  const computers = opponents.slice(1).map((id) => opponentName(String(id)));
  /** @param {boolean} on */
  const answer = (on) => (on ? t("option.value.yes") : t("option.value.no"));
  /** @type {(name: string, value: string) => HTMLElement} */
  const row = (name, value) => h("div", h("dt", name), h("dd.rule-value", value));
  list.append(
    h(
      "dl",
      row(t("friends.level"), computers.join(", ") || t(`level.name.${level}`)),
      row(t("friends.hints"), answer(hints)),
      row(t("friends.take_backs"), answer(take_backs)),
    ),
  );
  return h("section", h("h2.group-title", t("friends.rules")), list);
}
