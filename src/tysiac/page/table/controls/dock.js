// Just above the hand: what is asked of the player, and the buttons that answer it.
import { suitSign } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { announce } from "../../core/notice.js";
import { parseMove, rankOf, suitOf } from "../../core/words.js";
import { isParting } from "../facts.js";
import { promptText } from "./prompt.js";
import { repeating } from "./repeat.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {{model: TableModel, debounce: import("./debounce.js").Debounce}} Controls */

/** The bids or contracts on offer, lowest first. @param {TableModel} model */
function amounts({ state: { game } }) {
  const offered = game.legal.map(parseMove).filter(({ kind }) => kind === amountKind(game));
  return offered.map(({ number }) => number).sort((a, b) => a - b);
}

/** @param {import("../../protocol.js").DealView} game */
function amountKind({ phase }) {
  return phase === "auction" ? "bid" : "contract";
}

/** The lowest bid or contract that is out of reach. @param {import("../../protocol.js").DealView} game */
function outOfReach(game) {
  const moves = Object.keys(game.refused).filter((move) => move.startsWith(`${amountKind(game)} `));
  return moves.at(-1) ?? "";
}

/** The gifts or the discard chosen, as the server spells that move. @param {TableModel} model */
function partingMove({ state: { game }, intent: { parting } }) {
  if (!parting.every(Boolean)) return null;
  const move = `${game.phase} ${parting.join(" ")}`;
  return game.legal.includes(move) ? move : `${game.phase} ${parting[1]} ${parting[0]}`;
}

/** @type {(model: TableModel, debounce: Controls["debounce"]) => HTMLElement} */
export function dock(model, debounce) {
  const starting = model.queued && !model.trouble && t("device.starting");
  const objection = starting || (model.trouble ?? model.intent.objection)?.();
  const text = objection ?? promptText(model);
  const tone = objection ? "objection" : model.onTurn ? "turn" : "wait";
  const busy = starting || (model.trouble !== null && model.passing);
  const asked = model.onTurn && model.forced !== "pass";
  return h(
    "div.dock",
    h("p.prompt", h("span", { key: text, "data-tone": busy ? "busy" : tone }, text)),
    h("div.dock-buttons", asked && choices({ model, debounce })),
  );
}

/** @param {Controls} controls */
function choices(controls) {
  const { game } = controls.model.state;
  if (isParting(game)) return partingButtons(controls);
  switch (game.phase) {
    case "dark":
      return [
        moveButton(controls, "dark", "dark", t("table.do.dark")),
        moveButton(controls, "look", "look", t("table.do.look"), true),
      ];
    case "auction":
      return [moveButton(controls, "pass", "pass", t("table.do.pass")), ...stepper(controls)];
    case "take":
      return [1, 2].map((number) =>
        moveButton(
          controls,
          `take-${number}`,
          `take ${number}`,
          t("table.musik_number", { number }),
        ),
      );
    case "contract":
      return stepper(controls);
    default:
      return leadButtons(controls);
  }
}

/**
 * @param {Controls} controls
 * @param {string} name
 * @param {string} move
 * @param {import("../../core/dom.js").Child} label
 */
function moveButton(controls, name, move, label, primary = false) {
  const { model } = controls;
  return h(
    "button.button",
    {
      ".primary": primary,
      ".advised": model.intent.advised.includes(move),
      type: "button",
      "data-action": name,
      "data-move": move,
      "aria-disabled": !model.allows(move) && "true",
      onclick: controls.debounce.once(() => model.choose(move)),
    },
    label,
  );
}

/** @param {Controls} controls */
function stepper(controls) {
  const { model } = controls;
  const { game } = model.state;
  const kind = amountKind(game);
  const offered = amounts(model);
  const number = model.intent.amount ?? offered[0] ?? parseMove(outOfReach(game)).number;
  /** @type {(name: string, sign: "plus" | "minus", step: number) => HTMLElement} */
  const stepButton = (name, sign, step) =>
    h(
      "button.button.round",
      {
        type: "button",
        "data-action": name,
        "aria-label": t(`table.do.${name}`),
        "aria-disabled": !offered[offered.indexOf(number) + step] && "true",
        ...repeating(() => stepBy(controls, step)),
      },
      icon(sign),
    );
  const label = number ? t(`table.do.${kind}`, { number }) : "–";
  return [
    stepButton("less", "minus", -1),
    moveButton(controls, kind, `${kind} ${number}`, label, true),
    stepButton("more", "plus", 1),
  ];
}

/** Tells whether there was an amount to step to. @type {(controls: Controls, step: number) => boolean} */
function stepBy(controls, step) {
  const { model } = controls;
  if (!controls.debounce.settled || !model.onTurn) return false;
  const offered = amounts(model);
  const amount = offered[offered.indexOf(model.intent.amount ?? offered[0] ?? 0) + step];
  if (amount) {
    model.intend({ amount });
    announce(String(amount));
  } else if (step > 0 || offered.length === 0) model.explain(outOfReach(model.state.game));
  return Boolean(amount);
}

/** @param {Controls} controls */
function partingButtons(controls) {
  const { model } = controls;
  const { phase } = model.state.game;
  const move = partingMove(model);
  const label = t(`table.do.${phase}`);
  const swap = h(
    "button.button",
    {
      type: "button",
      "data-action": "swap",
      "aria-disabled": !model.intent.parting.some(Boolean) && "true",
      onclick: () => model.intend({ parting: [...model.intent.parting].reverse() }),
    },
    t("table.do.swap"),
  );
  const waiting = h(
    "button.button.primary",
    {
      type: "button",
      "data-action": phase,
      "aria-disabled": "true",
      onclick: () => model.object(() => t("table.choose_two")),
    },
    label,
  );
  // An add-on that names the gifts also says who gets which.
  const swaps = phase === "give" && !model.intent.only;
  return [swaps && swap, move ? moveButton(controls, phase, move, label, true) : waiting];
}

/** @param {Controls} controls */
function leadButtons(controls) {
  const { model } = controls;
  const card = model.intent.lifted;
  if (card && model.state.game.legal.includes(`marriage ${card}`)) {
    const sign = rankOf(card) !== "A" && h("span.chip", suitSign(suitOf(card)));
    return [
      moveButton(controls, "plain", card, t("table.do.plain")),
      moveButton(controls, "declare", `marriage ${card}`, [sign, t("table.do.declare")], true),
    ];
  }
  if (card || !model.state.can.play_out || model.intent.only) return [];
  const playOut = controls.debounce.once(() => model.ask({ type: "play_out" }));
  return [
    h(
      "button.button",
      { type: "button", "data-action": "play-out", onclick: playOut },
      icon("forward"),
      t("table.do.play_out"),
    ),
  ];
}
