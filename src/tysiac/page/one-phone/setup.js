// Making a table for people who share this phone.
import { icon } from "../art/icons.js";
import { call, requestKey } from "../core/api.js";
import { choice, toggle } from "../core/controls.js";
import { fill, h, loadStyle } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { book } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { setSetting } from "../core/settings/settings.js";
import { form, styled } from "../friends/parts.js";
import { chooserStyle, rulesChooser } from "../house-rules/chooser.js";
import { chosenRules } from "../house-rules/chosen.js";
import { rulesName } from "../house-rules/summary.js";
import { CAST } from "../opponents/cast.js";
import { levelName, opponentName } from "../opponents/people.js";
import { Seating } from "./seating.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { signal }) {
  const own = loadStyle(new URL("./one-phone.css", import.meta.url));
  let [rules] = await Promise.all([chosenRules(), styled(), chooserStyle(), own]);
  if (signal.aborted) return undefined;
  const key = requestKey();
  const seating = new Seating();
  const fields = h("div.phone-setup");
  const more = h("details.phone-rules");

  /** @param {import("../protocol.js").Rules} chosen */
  function chooseRules(chosen) {
    rules = chosen;
    setSetting("rules", rules);
    drawFields();
  }

  /** @param {number} seat */
  function nameInput(seat) {
    const label = t("phone.name", { number: seat + 1 });
    return h("input", {
      "data-field": `name-${seat}`,
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      autocapitalize: "words",
      required: true,
      value: seating.names[seat],
      oninput: ({ target }) => seating.name(seat, target.value),
    });
  }

  /** @param {number} seat */
  function computerMenu(seat) {
    const options = Object.keys(CAST).map((id) =>
      h(
        "option",
        { value: id, selected: id === seating.computers[seat] },
        [opponentName(id), levelName(id)].filter(Boolean).join(" · "),
      ),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      seating.seatComputer(seat, target.value);
      drawFields();
    };
    const label = t("phone.computer", { number: seat + 1 });
    return h(
      "select",
      { "data-field": `computer-${seat}`, "aria-label": label, onchange },
      options,
    );
  }

  /** @param {number} seat */
  function row(seat) {
    const computer = Boolean(seating.computers[seat]);
    const label = t("phone.computer", { number: seat + 1 });
    const swap = {
      type: "button",
      "data-action": `computer-${seat}`,
      "aria-pressed": String(computer),
      "aria-label": label,
      title: label,
      onclick: () => {
        seating.toggle(seat);
        drawFields();
      },
    };
    return h(
      "li",
      computer ? computerMenu(seat) : nameInput(seat),
      seat > 0 && h("button.button.round", swap, icon("computer")),
    );
  }

  /** @param {"players" | "target"} name */
  const ruleChoice = (name) =>
    choice({
      name,
      label: t(`option.label.${name}`),
      value: rules[name],
      options: (book.options[name]?.values ?? []).map((value) => ({ value, label: String(value) })),
      onChange: (value) => chooseRules({ ...rules, [name]: value }),
    });

  /** @param {"hints" | "take_backs"} name @param {string} label */
  const allow = (name, label) =>
    toggle({ name, label, value: seating[name], onChange: (on) => seating.allow(name, on) });

  function drawFields() {
    const seats = Array.from({ length: rules.players }, (_, seat) => row(seat));
    const line = t("phone.rules", { rules: rulesName(rules), target: rules.target });
    fill(
      more,
      h("summary", { "data-action": "rules" }, line),
      rulesChooser(rules, chooseRules, drawFields),
      ruleChoice("target"),
      allow("hints", t("friends.hints")),
      allow("take_backs", t("friends.take_backs")),
    );
    const help = h("p.field-hint", t("phone.seats_help"));
    fill(fields, ruleChoice("players"), h("ol.phone-seats", seats), help, more);
  }

  async function start() {
    const wish = { ...seating.wish(rules.players), key, rules };
    const { id } = await call("NewTable", { ...wish, kind: "one_phone" });
    navigate(`/table/${id}`, { replace: true });
  }

  function draw() {
    drawFields();
    const frame = { title: t("phone.title"), back: "/family" };
    screen(root, frame, h("div.friends", form(t("home.play"), start, fields)));
  }

  draw();
  return { retranslate: draw };
}
