// The paper that ends a deal, and the one that ends the game.
import { wreath } from "../art/ornament.js";
import { firstOf, h, patch } from "../core/dom.js";
import { figure, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { sound } from "../core/sound.js";
import { dealArithmetic, openHands } from "./peeks.js";
import { seatPicture } from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("../core/types.js").Row} Row */

/**
 * @param {Sitting} sitting
 * @param {Row} row
 */
export function verdict(sitting, row) {
  const { game, seat } = sitting.state;
  if (row.ending === "redeal") {
    const [asker, move] = game.history.at(-1) ?? [];
    if (move !== "redeal" || asker === undefined) return t("table.verdict.all_passed");
    return asker === seat
      ? t("sheet.redeal")
      : t("table.verdict.redeal", { name: sitting.nameOf(asker) });
  }
  const outcome = row.ending === "conceded" ? "conceded" : row.made ? "made" : "missed";
  const params = { name: sitting.nameOf(row.bidder ?? 0), number: row.contract };
  return row.bidder === seat
    ? t(`table.my_verdict.${outcome}`, params)
    : t(`table.verdict.${outcome}`, params);
}

/** @param {Sitting} sitting */
export function winnerText(sitting) {
  const { game, seat } = sitting.state;
  return game.winner === seat
    ? t("table.you_win")
    : t("table.wins", { name: sitting.nameOf(game.winner ?? 0) });
}

export class Summary {
  #head = h("header.summary-head");
  #body = h("div.summary-body", { tabindex: 0, role: "group", "aria-labelledby": "summary-title" });
  #line = h("p.summary-line");
  #buttons = h("div.summary-buttons");
  element = h(
    "section.summary.panel.cut",
    { "aria-labelledby": "summary-title" },
    this.#head,
    this.#body,
    this.#line,
    this.#buttons,
  );
  /** @type {typeof import("../art/chart.js") | "loading" | null} */
  #charts = null;
  #wantsRematch = false;
  #sitting;
  #added;
  #guard;

  /**
   * @param {Sitting} sitting
   * @param {import("./addons.js").Additions} added
   * @param {import("./guard.js").Guard} guard
   */
  constructor(sitting, added, guard) {
    this.#sitting = sitting;
    this.#added = added;
    this.#guard = guard;
    sitting.arrived.listen(() => this.#followRematch());
  }

  /** Which paper lies on the table. The browser's history remembers it through a reload. */
  get showing() {
    const { state, moment } = this.#sitting;
    if (!state.summary || moment) return null;
    return state.game.winner !== null && history.state?.finished === state.table.id
      ? "game"
      : "deal";
  }

  get mainButton() {
    return firstOf(this.#buttons, ".primary");
  }

  draw() {
    const { showing } = this;
    const { summary, game, table } = this.#sitting.state;
    this.element.hidden = !showing;
    this.element.dataset.paper = showing ?? "";
    if (!showing || !summary) {
      for (const part of [this.#head, this.#body, this.#buttons]) patch(part);
      return;
    }
    this.#line.hidden = table.kind !== "friends";
    this.#line.textContent = this.#added.summaryLine;
    if (game.winner !== null) this.#loadCharts();
    if (showing === "game") this.#drawGame();
    else this.#drawDeal(summary);
  }

  /** @param {Row} row */
  #drawDeal(row) {
    const sitting = this.#sitting;
    patch(
      this.#head,
      h("p.summary-kicker", t("sheet.deal", { number: row.number })),
      h("h2", { id: "summary-title" }, verdict(sitting, row)),
    );
    patch(
      this.#body,
      row.ending === "redeal"
        ? h("p.summary-redeal", t("table.redeal_text"))
        : dealArithmetic(sitting, row),
    );
    const hands = this.#button("hands", t("table.do.hands"), () => openHands(sitting));
    patch(this.#buttons, hands, ...this.#addedButtons(), this.#onward());
  }

  #onward() {
    const sitting = this.#sitting;
    const { game, table, seat, confirmed } = sitting.state;
    if (table.kind === "practice") return null;
    if (game.winner !== null)
      return this.#button("result", t("table.do.result"), () => this.#turnTo(table.id), true);
    const waiting = confirmed.includes(seat);
    const label = waiting ? t("table.waiting_for_others") : t("table.do.next");
    const next = this.#button("next", label, () => waiting || sitting.ask({ type: "next" }), true);
    if (waiting) next.setAttribute("aria-disabled", "true");
    return next;
  }

  #drawGame() {
    const sitting = this.#sitting;
    const { state } = sitting;
    patch(
      this.#head,
      h("div.laurel", wreath(), seatPicture(state, state.game.winner ?? 0)),
      h("h2", { id: "summary-title" }, winnerText(sitting)),
    );
    const totals = state.game.scores
      .map((total, seat) => ({ total, seat }))
      .sort(
        (a, b) =>
          Number(b.seat === state.game.winner) - Number(a.seat === state.game.winner) ||
          b.total - a.total,
      )
      .map(({ total, seat }) =>
        h("li", h("span", sitting.nameOf(seat)), h("strong.numeric", figure(total))),
      );
    patch(
      this.#body,
      h("ol.final-totals", totals),
      this.#chart(),
      state.table.taken_back && h("p.field-hint", t("table.marked")),
    );
    patch(
      this.#buttons,
      this.#button("last-deal", t("table.do.last_deal"), () => this.#turnTo(null)),
      ...this.#addedButtons(),
      this.#button("again", t("table.do.again"), () => this.#playAgain(), true),
    );
  }

  #chart() {
    if (!this.#charts || this.#charts === "loading") return null;
    const { sheet, table } = this.#sitting.state;
    const series = this.#sitting.names.map((name, seat) => ({
      name,
      values: [
        sheet[0]?.lines[seat]?.before.total ?? 0,
        ...sheet.map((row) => row.lines[seat]?.after.total ?? 0),
      ],
    }));
    return this.#charts.lineChart({
      title: t("table.chart"),
      axis: t("sheet.deals"),
      labels: ["0", ...sheet.map((row) => String(row.number))],
      series,
      format: figure,
      marks: [{ value: table.rules.target, label: t("table.chart_target") }],
    });
  }

  async #loadCharts() {
    if (this.#charts) return;
    this.#charts = "loading";
    this.#charts = await import("../art/chart.js").catch(() => null);
    if (this.#charts) this.#sitting.changed.tell();
  }

  /** @param {string | null} finished the table whose last deal has been dismissed */
  #turnTo(finished) {
    const { game, seat } = this.#sitting.state;
    history.replaceState({ finished }, "");
    if (finished) sound(game.winner === seat ? "win" : "lose");
    this.#sitting.changed.tell();
  }

  #playAgain() {
    this.#wantsRematch = true;
    if (!this.#followRematch()) this.#sitting.ask({ type: "rematch" });
  }

  #followRematch() {
    const { rematch } = this.#sitting.latest.table;
    if (!this.#wantsRematch || !rematch) return false;
    this.#wantsRematch = false;
    navigate(`/table/${rematch}`);
    return true;
  }

  #addedButtons() {
    const sitting = this.#sitting;
    return this.#added.summaryButtons
      .filter(({ when }) => when?.(sitting.state) ?? true)
      .map(({ name, label, onPress }) => this.#button(name, label(), () => onPress(sitting.state)));
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => unknown} action
   */
  #button(name, label, action, primary = false) {
    const attributes = { type: "button", "data-action": name, onclick: this.#guard.once(action) };
    return h(primary ? "button.button.primary" : "button.button", attributes, label);
  }
}
