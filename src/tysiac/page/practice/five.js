// A five as far as it is played: each deal beside the other column, the totals, and the next deal.
import { patiently } from "../coach/review/source.js";
import { call } from "../core/api.js";
import { button, menuChoice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain, errorText } from "../core/errors.js";
import { signed, t } from "../core/i18n.js";
import { needStyle } from "../core/lazy.js";
import { cameFrom, navigate } from "../core/router.js";
import { ratingChange } from "../rating/change.js";
import { today } from "./days.js";
import { familyDay } from "./family-day.js";
import { fiveTable } from "./five-table.js";
import {
  compareWith,
  fiveAddress,
  hasYardstick,
  leads,
  otherColumn,
  standingText,
  yardstickColumn,
  yardstickName,
} from "./results.js";

needStyle(new URL("./practice.css", import.meta.url));
needStyle(new URL("../coach/advice.css", import.meta.url));

/** @typedef {import("./results.js").FiveSheet} FiveSheet */
/** @typedef {import("./results.js").Column} Column */
/** @typedef {import("../core/dom.js").Child} Child */

export class FiveView {
  element = h("div.five");
  #sheet;
  #signal;
  #ending;
  /** Why the figures that are missing could not be worked out. @type {string | null} */
  #trouble = null;
  /** @type {HTMLElement | null} */
  #rating = null;
  /** @type {number | null} */
  #scrolledTo = null;
  /** A five that was opened on its day counts, though midnight comes before the tap. */
  #openedOn = today();

  /**
   * @param {FiveSheet} sheet
   * @param {AbortSignal} signal
   * @param {(leads: number[] | null) => Child} ending what follows a finished five's totals, and
   *   for a rung its verdict too. A day has it from its first deal. The leads are over the yardstick.
   */
  constructor(sheet, signal, ending) {
    this.#sheet = sheet;
    this.#signal = signal;
    this.#ending = ending;
    this.#draw();
    this.#fillIn().catch((error) => {
      this.#trouble = signal.aborted ? null : errorText(error);
      this.#draw();
    });
  }

  /** After a deal, its row and the way on must be in sight. Call it once the view is in the page. */
  showLatest() {
    const playerScrolled = this.#scrolledTo !== null && this.#scrolledTo !== scrollY;
    if (playerScrolled || !cameFrom().startsWith("/table/")) return;
    this.element.querySelector(".five-onward")?.scrollIntoView({ block: "nearest" });
    this.#scrolledTo = scrollY;
  }

  async #fillIn() {
    const { id: five, rows, length, opponent } = this.#sheet;
    /** @type {(name: "CompareFive" | "GradeFive", at: number) => Promise<void>} */
    const ask = async (name, at) => {
      this.#sheet = await patiently(() => call(name, { five, deal: at + 1 }, this.#signal));
      this.#draw();
      this.showLatest();
    };
    for (const [at, { master }] of rows.entries()) {
      if (!master && hasYardstick(this.#sheet)) await ask("CompareFive", at);
    }
    if (rows.length < length) return;
    for (const [at, { lost }] of rows.entries()) {
      if (lost === null && !opponent) await ask("GradeFive", at);
    }
    // Not sooner, or it would have the coach grade the same deals at the same time.
    this.#rating = ratingChange({ five }, this.#signal);
    this.#draw();
    this.showLatest();
  }

  #draw() {
    const sheet = this.#sheet;
    const { rows, length, rivals, day } = sheet;
    const other = otherColumn(sheet);
    const [begun, done] = [rows.length > 0, rows.length === length];
    // Someone who shared a day before finishing it gives no verdict.
    const judged = leads(sheet, other) ? other : yardstickColumn(sheet);
    const known = leads(sheet, judged);
    const family = day && rivals.length > 0 && familyDay(sheet);
    fill(
      this.element,
      { "data-deals": rows.length, "data-compared": known !== null },
      begun && family,
      (day ? begun && family : rivals.length > 1) && this.#rivalChoice(other),
      this.#rivalNotes(other),
      begun && [
        fiveTable(sheet, other, (at) => this.#review(at)),
        h("p.field-hint", t("daily.net_help")),
      ],
      this.#trouble && h("p", { role: "alert" }, this.#trouble),
      h(
        "div.five-onward",
        done ? known && !sheet.opponent && this.#verdict(known, judged) : this.#playButton(),
        (done || (day && begun)) && this.#ending(leads(sheet, yardstickColumn(sheet))),
        // Last, so that no button moves as it arrives.
        this.#rating,
      ),
      // Until it holds a figure, it must not push the way in out of sight.
      !begun && family,
    );
  }

  /** @param {Column} other */
  #rivalChoice({ rival }) {
    const sheet = this.#sheet;
    const friends = sheet.rivals.map(({ sender, name }) => ({ value: sender, label: name }));
    return menuChoice({
      name: "rival",
      label: t("challenge.compare_with"),
      value: rival?.sender ?? "",
      options: sheet.day ? [{ value: "", label: yardstickName(sheet) }, ...friends] : friends,
      onChange: (sender) => {
        compareWith(sheet, sender);
        this.#draw();
      },
    });
  }

  /** @param {Column} other */
  #rivalNotes({ rival }) {
    const { day, rows, length } = this.#sheet;
    if (!rival) return null;
    const details = { name: rival.name, points: signed(rival.total) };
    if (day) return rows.length === 0 && h("p.five-target", t("daily.sent", details));
    return [
      rows.length < length && h("p.five-target", t("challenge.to_beat", details)),
      rival.other_engine && h("p.five-note", t("challenge.other_engine")),
    ];
  }

  /** It opens on the decision where the paths parted. @param {number} at */
  #review(at) {
    const ply = otherColumn(this.#sheet).rival ? undefined : this.#sheet.rows[at]?.parting?.ply;
    const from = fiveAddress(this.#sheet);
    const query = new URLSearchParams({ deal: "1", move: String((ply ?? -1) + 1), from });
    const open = () => this.#open(at + 1, (table) => `/review/${table}?${query}`);
    return button(t("coach.review"), open, { name: `review-${at + 1}` });
  }

  #playButton() {
    const { rows, in_play: begun, length } = this.#sheet;
    const details = { number: rows.length + 1, total: length };
    const label = begun ? t("daily.resume", details) : t("daily.play", details);
    const play = () => this.#open(rows.length + 1, (table) => `/table/${table}`);
    return button(label, play, { primary: true, name: "play-five" });
  }

  /** @type {(deal: number, address: (table: string) => string) => Promise<void>} */
  async #open(deal, address) {
    try {
      const request = { five: this.#sheet.id, deal, today: this.#openedOn };
      navigate(address((await call("PlayFive", request, this.#signal)).id));
    } catch (error) {
      if (!this.#signal.aborted) complain(error);
    }
  }

  /** @type {(leads: number[], other: Column) => Child} */
  #verdict(leads, other) {
    const lead = leads.reduce((sum, each) => sum + each, 0);
    const { rows, day, rivals } = this.#sheet;
    const waiting = rows.some(({ lost }) => lost === null);
    const count = Math.round(rows.reduce((sum, { lost }) => sum + (lost ?? 0), 0));
    const graded = count > 0 ? t("daily.lost", { count }) : t("daily.lost_nothing");
    return [
      day && rivals.length > 0 && h("p.soft", t("daily.against", { name: other.name })),
      h("h2", standingText(lead)),
      h(
        "p.five-lost",
        { role: "status", "data-graded": !waiting },
        waiting ? !this.#trouble && t("daily.grading") : graded,
      ),
    ];
  }
}
