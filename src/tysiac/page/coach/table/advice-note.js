// Advice at the table. The panel of a wide screen shows it whole. Anywhere else its first sentence
// is a button, which opens the rest on a sheet.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { needStyle } from "../../core/lazy.js";
import { openSheet } from "../../core/sheet.js";
import { moveText } from "../../core/words.js";
import { adviceView } from "../advice.js";
import { advisedMove } from "../labels.js";
import { phraseText, phraseView } from "../phrase.js";
import { leftToSay } from "./opening.js";

needStyle(new URL("./advice-note.css", import.meta.url));

/** More letters than this need smaller type on a small phone. */
const LONG = 90;

/**
 * @param {import("../../protocol.js").Hint} hint
 * @param {import("../advice.js").Reading} reading
 * @returns {import("../../table/addons.js").Note}
 */
export function adviceNote(hint, reading) {
  const move = hint.suggestions[0]?.move ?? "pass";
  const [first] = hint.why.sentences;
  const unsaid = first ? leftToSay(first, move) : move;
  /** @param {MouseEvent} event */
  const more = ({ detail }) =>
    detail <= 1 &&
    openSheet({ name: "advice", title: t("advice.coach"), body: adviceView(hint, reading) });
  const opening = h(
    "button.advice-opening",
    { type: "button", "data-action": "more-advice", "data-move": move, onclick: more },
    unsaid && h("b.advice-lead", advisedMove(unsaid, hint.leading), ". "),
    first && phraseView(first, reading.names),
    " ",
    h("span.advice-more", t("advice.read_on")),
  );
  opening.classList.toggle("long", (opening.textContent ?? "").length > LONG);
  const sentences = hint.why.sentences.map((sentence) => phraseText(sentence, reading.names));
  return {
    body: [opening, adviceView(hint, reading)],
    spoken: (unsaid ? [`${moveText(unsaid)}.`, ...sentences] : sentences).join(" "),
    closable: true,
  };
}
