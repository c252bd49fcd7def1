// Just above the hand: what is asked of the player, and the buttons that answer it.
import { suitSign } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { firstOf, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { parseMove, rankOf, suitOf } from "../core/words.js";
import { isParting } from "./pace.js";
import { promptText } from "./prompt.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** The bids or contracts on offer, lowest first. @param {Sitting} sitting */
function amounts({ state: { game } }) {
  const offered = game.legal.map(parseMove).filter(({ kind }) => kind === amountKind(game));
  return offered.map(({ number }) => number).sort((a, b) => a - b);
}

/** @param {import("../core/types.js").Game} game */
function amountKind({ phase }) {
  return phase === "auction" ? "bid" : "contract";
}

/** The lowest bid or contract that is out of reach. @param {import("../core/types.js").Game} game */
function outOfReach(game) {
  const moves = Object.keys(game.refused).filter((move) => move.startsWith(`${amountKind(game)} `));
  return moves.at(-1) ?? "";
}

/** The gifts or the discard chosen, as the server spells that move. @param {Sitting} sitting */
function partingMove({ state: { game }, intent: { parting } }) {
  if (!parting.every(Boolean)) return null;
  const move = `${game.phase} ${parting.join(" ")}`;
  return game.legal.includes(move) ? move : `${game.phase} ${parting[1]} ${parting[0]}`;
}

export class Dock {
  #prompt = h("p.prompt");
  #buttons = h("div.dock-buttons");
  element = h("div.dock", this.#prompt, this.#buttons);
  #sitting;
  #guard;

  /**
   * @param {Sitting} sitting
   * @param {import("./guard.js").Guard} guard
   */
  constructor(sitting, guard) {
    this.#sitting = sitting;
    this.#guard = guard;
  }

  draw() {
    const sitting = this.#sitting;
    const objection = (sitting.trouble ?? sitting.intent.objection)?.();
    const text = objection ?? promptText(sitting);
    const tone = objection ? "objection" : sitting.onTurn ? "turn" : "wait";
    const busy = sitting.trouble !== null && sitting.passing;
    patch(this.#prompt, h("span", { "data-tone": busy ? "busy" : tone }, text));
    patch(this.#buttons, ...(sitting.onTurn ? this.#choices() : []));
  }

  /** The button that the keyboard should start from. */
  get mainButton() {
    return firstOf(
      this.#buttons,
      ".primary:not([aria-disabled])",
      "[data-action=pass], [data-action=take-1]",
    );
  }

  #choices() {
    const { game } = this.#sitting.state;
    if (isParting(game)) return this.#parting();
    switch (game.phase) {
      case "dark":
        return [
          this.#move("dark", "dark", t("table.do.dark")),
          this.#move("look", "look", t("table.do.look"), true),
        ];
      case "auction":
        return [this.#move("pass", "pass", t("table.do.pass")), ...this.#stepper()];
      case "take":
        return [1, 2].map((number) =>
          this.#move(`take-${number}`, `take ${number}`, t("table.musik_number", { number })),
        );
      case "contract":
        return this.#stepper();
      default:
        return this.#lead();
    }
  }

  /**
   * @param {string} name
   * @param {string} move
   * @param {import("../core/dom.js").Child} label
   */
  #move(name, move, label, primary = false) {
    const sitting = this.#sitting;
    const button = h(
      primary ? "button.button.primary" : "button.button",
      {
        type: "button",
        "data-action": name,
        "data-move": move,
        "aria-disabled": !sitting.allows(move) && "true",
        onclick: this.#guard.once(() => sitting.choose(move)),
      },
      null,
      label,
    );
    button.classList.toggle("advised", sitting.intent.advised.includes(move));
    return button;
  }

  #stepper() {
    const sitting = this.#sitting;
    const { game } = sitting.state;
    const kind = amountKind(game);
    const offered = amounts(sitting);
    const number = sitting.intent.amount ?? offered[0] ?? parseMove(outOfReach(game)).number;
    /** @type {(name: string, sign: "plus" | "minus", step: number) => HTMLElement} */
    const stepButton = (name, sign, step) =>
      h(
        "button.button.round",
        {
          type: "button",
          "data-action": name,
          "aria-label": t(`table.do.${name}`),
          "aria-disabled": !offered[offered.indexOf(number) + step] && "true",
          onclick: () => this.#step(step),
        },
        icon(sign),
      );
    const label = number ? t(`table.do.${kind}`, { number }) : "–";
    return [
      stepButton("less", "minus", -1),
      this.#move(kind, `${kind} ${number}`, label, true),
      stepButton("more", "plus", 1),
    ];
  }

  /** @param {number} step */
  #step(step) {
    const sitting = this.#sitting;
    if (!this.#guard.settled || !sitting.onTurn) return;
    const offered = amounts(sitting);
    const amount = offered[offered.indexOf(sitting.intent.amount ?? offered[0] ?? 0) + step];
    if (amount) {
      sitting.intend({ amount });
      announce(String(amount));
    } else if (step > 0 || offered.length === 0) sitting.explain(outOfReach(sitting.state.game));
  }

  #parting() {
    const sitting = this.#sitting;
    const { phase } = sitting.state.game;
    const move = partingMove(sitting);
    const label = t(`table.do.${phase}`);
    const swap = h(
      "button.button",
      {
        type: "button",
        "data-action": "swap",
        "aria-disabled": !sitting.intent.parting.some(Boolean) && "true",
        onclick: () => sitting.intend({ parting: [...sitting.intent.parting].reverse() }),
      },
      t("table.do.swap"),
    );
    const waiting = h(
      "button.button.primary",
      {
        type: "button",
        "data-action": phase,
        "aria-disabled": "true",
        onclick: () => sitting.object(() => t("table.choose_two")),
      },
      label,
    );
    return [phase === "give" && swap, move ? this.#move(phase, move, label, true) : waiting];
  }

  #lead() {
    const sitting = this.#sitting;
    const card = sitting.intent.lifted;
    if (card && sitting.state.game.legal.includes(`marriage ${card}`)) {
      const sign = rankOf(card) !== "A" && h("span.chip", suitSign(suitOf(card)));
      return [
        this.#move("plain", card, t("table.do.plain")),
        this.#move("declare", `marriage ${card}`, [sign, t("table.do.declare")], true),
      ];
    }
    if (card || !sitting.state.can.play_out || sitting.intent.only) return [];
    const playOut = this.#guard.once(() => sitting.ask({ type: "play_out" }));
    return [
      h(
        "button.button",
        { type: "button", "data-action": "play-out", onclick: playOut },
        icon("forward"),
        t("table.do.play_out"),
      ),
    ];
  }
}
