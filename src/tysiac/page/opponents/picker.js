// Picking who sits in each seat: a row for each, which opens all twelve.
import { call } from "../core/api.js";
import { freshId } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { opponentCard, opponentStyle } from "./card.js";
import { chooseOpponent, chosenOpponents } from "./chosen.js";
import { levelName, opponentName, opponentPortrait } from "./people.js";

/** @typedef {import("../protocol.js").Opponent} Opponent */

const PLACES = [["top"], ["left", "right"], ["left", "top", "right"]];

/**
 * It stores each choice. Make another for a new number of players, or a new language.
 * @param {number} players
 * @param {boolean} learning whether the one who learns would use the player's deals in this game
 * @param {(ids: string[]) => unknown} [onChange]
 */
export async function opponentsPicker(players, learning, onChange) {
  const [everyone] = await Promise.all([call("GetOpponents", {}), opponentStyle()]);
  const picker = h("div.opponent-seats", {
    role: "group",
    "aria-label": t("opponent.title"),
    "data-field": "opponents",
  });

  /** @type {(id: string, place: number) => HTMLElement} */
  function row(id, place) {
    const where = PLACES[players - 2]?.[place];
    const rating = everyone.find((each) => each.id === id)?.rating;
    /** @param {string} picked */
    function seat(picked) {
      chooseOpponent(place, picked);
      draw();
      onChange?.(chosenOpponents(players));
    }
    const onclick = () =>
      askWho(t(`opponent.ask.${where}`), everyone, id, chosenOpponents(players), learning, seat);
    return h(
      "button.button.opponent-seat",
      { type: "button", "data-action": `opponent-${place}`, "data-opponent": id, onclick },
      opponentPortrait(id),
      h(
        "span",
        h("small.soft", t(`opponent.place.${where}`)),
        " ",
        h("span.opponent-name", opponentName(id)),
      ),
      " ",
      h("span", h("small.soft", levelName(id)), " ", h("span.numeric", rating)),
    );
  }

  const draw = () => fill(picker, chosenOpponents(players).map(row));
  return draw();
}

/**
 * A tap shows someone's card, and whoever is shown when the sheet closes takes the seat.
 * @param {string} title
 * @param {Opponent[]} everyone
 * @param {string} sitting who has the seat now
 * @param {string[]} seated all who have one
 * @param {boolean} learning
 * @param {(id: string) => unknown} onPick
 */
function askWho(title, everyone, sitting, seated, learning, onPick) {
  let shown = sitting;
  const group = freshId("opponent");
  const cards = h("div.opponent-shown", { "aria-live": "polite" });
  // All twelve lie one on another, so that the sheet keeps its height and no face moves.
  const drawCards = () =>
    fill(
      cards,
      everyone.map((each) =>
        h("div", { ".beneath": each.id !== shown }, opponentCard(each, learning)),
      ),
    );

  /** @param {Opponent} opponent */
  function face({ id, rating }) {
    const elsewhere = id !== sitting && seated.includes(id);
    const onchange = () => {
      shown = id;
      drawCards();
    };
    return h(
      "label",
      { ".seated": elsewhere },
      h("input", { type: "radio", name: group, value: id, checked: id === sitting, onchange }),
      opponentPortrait(id),
      h("b", opponentName(id)),
      " ",
      h("small.numeric", rating),
      elsewhere && h("span.visually-hidden", `, ${t("opponent.seated")}`),
    );
  }

  const faces = h(
    "div.opponent-faces",
    { role: "radiogroup", "aria-label": title },
    everyone.map(face),
  );
  openSheet({
    name: "opponents",
    wide: true,
    title,
    body: h("div.opponent-choice", faces, drawCards()),
    actions: [{ label: t("app.done"), name: "seat-opponent", primary: true }],
    onClose: () => shown !== sitting && onPick(shown),
  });
}
