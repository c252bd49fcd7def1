// The paper that ends a deal, and the one that ends the game.
import { wreath } from "../../art/ornament.js";
import { seatPicture } from "../../board/pieces.js";
import { keep, kept } from "../../core/browser-history.js";
import { h } from "../../core/dom.js";
import { figure, t } from "../../core/i18n.js";
import { lazy } from "../../core/lazy.js";
import { navigate } from "../../core/router.js";
import { sound } from "../../core/sound.js";
import { faceOf, isOurs } from "../facts.js";
import { dealArithmetic, outcomeText, seatedFor } from "./arithmetic.js";
import { openHands } from "./panels.js";

/** @typedef {import("../state.js").TableModel} TableModel */
/** @typedef {import("../../protocol.js").SheetRow} Row */

/**
 * @param {TableModel} model
 * @param {Row} row
 */
export function verdict(model, row) {
  const { game } = model.state;
  const seated = seatedFor(model, row);
  if (row.ending === "redeal") {
    const [asker, move] = game.history.at(-1) ?? [];
    if (move !== "redeal" || asker === undefined) return t("table.verdict.all_passed");
    return asker === seated.seat
      ? t("sheet.redeal")
      : t("table.verdict.redeal", { name: seated.names[asker] });
  }
  return outcomeText(row, seated);
}

/** @param {TableModel} model */
export function winnerText(model) {
  const { game, seat } = model.state;
  return game.winner === seat
    ? t("table.you_win")
    : t("table.wins", { name: model.nameOf(game.winner ?? 0) });
}

export class Summary {
  /** @type {typeof import("../../art/charts/charts.js") | "loading" | null} */
  #charts = null;
  #wantsRematch = false;
  #model;
  #added;
  #debounce;

  /**
   * @param {TableModel} model
   * @param {import("../addons.js").Additions} added
   * @param {import("../controls/debounce.js").Debounce} debounce
   */
  constructor(model, added, debounce) {
    this.#model = model;
    this.#added = added;
    this.#debounce = debounce;
    model.arrived.listen(() => this.#followRematch());
  }

  /** Which paper lies on the table. The browser's history remembers it through a reload. */
  get showing() {
    const { state, moment } = this.#model;
    if (!state.summary || moment) return null;
    return state.game.winner !== null && kept("finished") === state.table.id ? "game" : "deal";
  }

  draw() {
    const { showing } = this;
    const { summary, game, table } = this.#model.state;
    if (!showing || !summary) return null;
    if (game.winner !== null) this.#loadCharts();
    const { head, body, buttons } =
      showing === "game" ? this.#gameParts() : this.#dealParts(summary);
    const titled = { "aria-labelledby": "summary-title" };
    return h(
      "section.summary.panel.cut",
      { ...titled, "data-paper": showing },
      h("header.summary-head", head),
      h("div.summary-body", { ...titled, tabindex: 0, role: "group" }, body),
      (showing === "game" ? this.#added.gameEndRow : this.#added.summaryRow)?.(this.#model.state),
      (table.mode.with_friends || this.#added.summaryLine) &&
        h("p.summary-line", this.#added.summaryLine),
      h("div.summary-buttons", buttons),
    );
  }

  /** @param {import("../../protocol.js").DealSummary} row */
  #dealParts(row) {
    const model = this.#model;
    const hands = this.#button("hands", t("table.do.hands"), () => openHands(model));
    return {
      head: [
        h("p.summary-kicker", model.dealTitle(row.number)),
        h("h2", { id: "summary-title" }, verdict(model, row)),
      ],
      body:
        row.ending === "redeal"
          ? h("p.summary-redeal", this.#redealText(row))
          : [dealArithmetic(model, row), row.winner === null && this.#quote()],
      buttons: [hands, ...this.#addedButtons(), this.#onward()],
    };
  }

  /** @param {import("../../protocol.js").DealSummary} row */
  #redealText({ redeal_cause: cause }) {
    const why = cause && t("table.redeal_for", { cause: t(`table.redeal.${cause}`) });
    const { one_deal } = this.#model.state.table.mode;
    const next = one_deal ? this.#added.redealText?.() : t("table.redeal_text");
    return [why, next].filter(Boolean).join(" ");
  }

  #quote() {
    const text = this.#added.quote?.();
    return text && h("p.summary-quote", text);
  }

  #onward() {
    const model = this.#model;
    const { game, table, seat, confirmed } = model.state;
    if (table.mode.one_deal) return null;
    if (game.winner !== null)
      return this.#button("result", t("table.do.result"), () => this.#turnTo(table.id), true);
    const waiting = confirmed.includes(seat);
    const label = waiting ? t("table.waiting_for_others") : t("table.do.next");
    const next = this.#button("next", label, () => waiting || model.ask({ type: "next" }), true);
    if (waiting) next.setAttribute("aria-disabled", "true");
    return next;
  }

  #gameParts() {
    const model = this.#model;
    const { state } = model;
    const winner = state.game.winner ?? 0;
    const totals = state.game.scores
      .map((total, seat) => ({ total, seat }))
      .sort((a, b) => Number(b.seat === winner) - Number(a.seat === winner) || b.total - a.total)
      .map(({ total, seat }) =>
        h("li", h("span.one-line", model.nameOf(seat)), h("strong.numeric", figure(total))),
      );
    return {
      head: [
        h("div.laurel", wreath(), seatPicture(faceOf(state, winner), winner)),
        h("h2", { id: "summary-title" }, winnerText(model)),
      ],
      body: [
        this.#quote(),
        h("ol.final-totals", totals),
        this.#added.gameEndLink?.(),
        this.#chart(),
        state.table.taken_back && h("p.field-hint", t("table.marked")),
      ],
      buttons: [
        this.#button("last-deal", t("table.do.last_deal"), () => this.#turnTo(null)),
        ...this.#addedButtons(),
        this.#button("again", t("table.do.again"), () => this.#playAgain(), true),
      ],
    };
  }

  #chart() {
    if (!this.#charts || this.#charts === "loading") return null;
    const { sheet, table } = this.#model.state;
    const series = this.#model.names.map((name, seat) => ({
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
    this.#charts = await lazy(import("../../art/charts/charts.js")).catch(() => null);
    if (this.#charts) this.#model.changed.tell();
  }

  /** @param {string | null} finished the table whose last deal has been dismissed */
  #turnTo(finished) {
    const { state } = this.#model;
    keep("finished", finished);
    if (finished) sound(isOurs(state, state.game.winner) ? "win" : "lose");
    this.#model.changed.tell();
  }

  #playAgain() {
    if (this.#added.playAgain?.()) return;
    this.#wantsRematch = true;
    if (!this.#followRematch()) this.#model.ask({ type: "rematch" });
  }

  #followRematch() {
    const { rematch } = this.#model.latest.table;
    if (!this.#wantsRematch || !rematch) return false;
    this.#wantsRematch = false;
    navigate(`/table/${rematch}`);
    return true;
  }

  #addedButtons() {
    const model = this.#model;
    return this.#added.summaryButtons
      .filter(({ when }) => when?.(model.state) ?? true)
      .map(({ name, label, onPress, primary }) =>
        this.#button(name, label(), () => onPress(model.state), primary),
      );
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => unknown} action
   */
  #button(name, label, action, primary = false) {
    const attributes = {
      type: "button",
      "data-action": name,
      onclick: this.#debounce.once(action),
    };
    return h(primary ? "button.button.primary" : "button.button", attributes, label);
  }
}
