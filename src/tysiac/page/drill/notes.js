// What the drill writes on the table's note: a question, and then its answer counted out in cards.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { cardChip } from "../coach/labels.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { cardList, cardName, marriageName, rankOf, suitName } from "../core/words.js";

/** @typedef {import("../protocol.js").DrillQuestion} DrillQuestion */
/** @typedef {import("../core/types.js").State} State */
/** @typedef {import("../table/addons.js").Note} Note */
/** @typedef {import("../core/dom.js").Child} Child */

/** @type {(name: string, picture: Child) => HTMLElement} */
const named = (name, picture) => h("span.move-chips", { role: "img", "aria-label": name }, picture);

/** @param {string[]} cards */
const chips = (cards) =>
  named(
    cardList(cards),
    cards.map((card) => cardChip(card)),
  );

/** Its words, and the card or suit that it is about.
 * @type {(question: DrillQuestion, state: State) => {words: string, picture?: Child, name?: string}} */
function asking({ topic, card }, { game, seat }) {
  if (card)
    return { words: t(`drill.ask.${rankOf(card)}`), picture: cardChip(card), name: cardName(card) };
  if (topic === "trumps" && game.trumps) {
    const picture = h(`span.mini-card.suit-${game.trumps}`, suitSign(game.trumps));
    return { words: t("drill.ask.trumps"), picture, name: suitName(game.trumps) };
  }
  return { words: t(game.bidder === seat ? "drill.ask.you_need" : "drill.ask.needs") };
}

/** @type {(question: DrillQuestion, state: State, onAnswer: (given: number) => unknown) => Note} */
export function questionNote(question, state, onAnswer) {
  const { topic, choices } = question;
  const { words, picture, name } = asking(question, state);
  const faceDown = state.table.rules.players === 2 ? ` ${t("drill.two_players")}` : "";
  const means =
    topic === "needs" ? t("drill.needed", state.game) : t(`drill.means.${topic}`) + faceDown;
  return {
    body: h(
      "div.drill-question",
      { "data-topic": topic },
      h("p", h("b", words), name && [" ", named(name, picture)]),
      h("p.soft", means),
    ),
    spoken: [words, name && `(${name})`, means].filter(Boolean).join(" "),
    actions: choices.map((choice) => ({
      label: topic === "high" ? t(`drill.choice.${choice}`) : String(choice),
      name: `answer-${choice}`,
      onPress: () => onAnswer(choice),
    })),
  };
}

/** @type {(question: DrillQuestion, state: State) => HTMLElement[]} */
function count({ topic, places, tricks }, { game }) {
  if (topic !== "needs")
    return places.map(([place, cards]) => h("li", `${t(`drill.place.${place}`)}: `, chips(cards)));
  const marriages = game.marriages
    .filter(({ seat }) => seat === game.bidder)
    .map(({ suit, points }) => {
      const picture = [icon("marriage"), suit && h(`span.suit-${suit}`, suitSign(suit))];
      return h("li", named(marriageName(suit), picture), " ", h("b.numeric", points));
    });
  const taken = tricks.map(([cards, points]) => h("li", chips(cards), " ", h("b.numeric", points)));
  return [...taken, ...marriages];
}

/** @type {(question: DrillQuestion, state: State, given: number, onDone: () => unknown) => Note} */
export function answerNote(question, state, given, onDone) {
  const { topic, answer } = question;
  const { needed } = state.game;
  const right = given === answer;
  const truth =
    topic === "high"
      ? t(`drill.is.high.${answer}`)
      : t(`drill.is.${topic}`, { number: answer, needed, taken: needed - answer });
  return {
    body: h(
      "div.drill-answer",
      { "data-right": right },
      h("p", h("b", t(right ? "drill.right" : "drill.wrong")), " ", h("span", truth)),
      h("ul", count(question, state)),
    ),
    actions: [{ label: t("drill.go_on"), name: "drill-on", primary: true, onPress: onDone }],
  };
}
