// Who is at the table, who deals first, and the rules.
import { choice, freshId } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { rulesPicker } from "../core/house-rules.js";
import { t } from "../core/i18n.js";
import { openForm } from "./form.js";

/** @typedef {import("./types.js").Pad} Pad */

const SEATS = [0, 1, 2, 3];
const LONGEST_NAME = 24;

/**
 * @param {Pad} start
 * @param {(pad: Pad) => Promise<unknown>} keep
 */
export async function openSetup(start, keep) {
  const names = SEATS.map((seat) => start.names[seat] ?? "");
  let { rules, dealer } = start;
  const begun = start.rows.length > 0;
  const people = h("div");
  const dealers = h("div");
  const standIn = (/** @type {number} */ seat) => t("pad.player", { number: seat + 1 });
  const seated = () =>
    names.slice(0, rules.players).map((name, seat) => name.trim() || standIn(seat));

  /** @param {number} seat */
  function nameField(seat) {
    const input = h("input", {
      id: freshId("name"),
      type: "text",
      value: names[seat],
      maxlength: LONGEST_NAME,
      autocomplete: "off",
    });
    input.addEventListener("input", () => {
      names[seat] = input.value;
      drawDealers();
    });
    return h("div.pad-name", h("label", { for: input.id }, standIn(seat)), input);
  }

  function drawDealers() {
    if (begun) return;
    const options = seated().map((label, value) => ({ value, label }));
    const onChange = (/** @type {number} */ seat) => {
      dealer = seat;
    };
    const label = t("pad.first_dealer");
    fill(dealers, choice({ name: "dealer", label, value: dealer, options, onChange }));
  }

  /** @param {number} players */
  function seat(players) {
    rules = { ...rules, players };
    dealer %= players;
    fill(people, SEATS.slice(0, players).map(nameField));
    drawDealers();
  }

  const picker = await rulesPicker(rules, (chosen) => {
    rules = { ...chosen, players: rules.players };
  });
  seat(rules.players);
  openForm({
    title: t("pad.setup"),
    name: "setup",
    label: start.names.length > 0 ? t("pad.save") : t("pad.start"),
    body: [
      !begun &&
        choice({
          name: "seats",
          label: t("option.label.players"),
          value: rules.players,
          options: [2, 3, 4].map((value) => ({ value, label: String(value) })),
          onChange: seat,
        }),
      h("p.field-hint", t("pad.clockwise")),
      people,
      dealers,
      h("details.pad-rules", h("summary", t("pad.house_rules")), picker),
    ],
    onSave: () => keep({ ...start, names: seated(), rules, dealer }).then(() => true),
  });
}
