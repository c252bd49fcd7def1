// One pad: its sheet, what cannot be right in it, and the ways to add to it and correct it.
import { icon } from "../art/icons.js";
import { ApiError, api } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notice.js";
import { navigate } from "../core/router.js";
import { scoreSheet } from "../core/score-sheet.js";
import { screen } from "../core/screen.js";
import { confirmSheet } from "../core/sheet.js";
import { doubtText, nextDealer, openRow } from "./row.js";
import { openSetup } from "./setup.js";

/** @typedef {import("./types.js").Scored} Scored */
/** @typedef {import("./types.js").Pad} Pad */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showPad(root, id, signal) {
  const path = `/api/pads/${id}`;
  /** @type {Scored} */
  let scored = await api(path, { signal });

  /** Saves a change to the pad as it was when a form was opened on it. */
  function keeper() {
    const { revision } = scored;
    return async (/** @type {Pad} */ pad) => {
      try {
        scored = await api(path, { method: "PUT", body: { revision, pad } });
        announce(totalsText(scored));
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) scored = await api(path);
        throw error;
      } finally {
        draw();
      }
    };
  }

  const write = (/** @type {number} */ index) => openRow(scored.pad, index, keeper());

  async function discard() {
    const question = { title: t("pad.delete"), text: t("pad.delete_sure"), yes: t("pad.delete") };
    if (!(await confirmSheet(question))) return;
    await api(path, { method: "DELETE" }).then(() => navigate("/pad", { replace: true }), complain);
  }

  function draw() {
    const { pad, sheet, winner } = scored;
    screen(
      root,
      { title: t("pad.title"), back: "/pad" },
      h("div.pad-sheet", scoreSheet({ ...pad, results: sheet, onRow: write })),
      sheet.length > 0 && h("p.field-hint.pad-how", t("pad.how_to_correct")),
      doubtList(scored),
      winner === null
        ? h(
            "div.pad-next",
            h("p", icon("dealer"), t("pad.deals_next", { name: pad.names[nextDealer(pad)] })),
            button(t("pad.add"), () => write(sheet.length), { primary: true, name: "add-row" }),
          )
        : h("p.pad-winner", icon("crown"), t("pad.winner", { name: pad.names[winner] })),
      h(
        "div.pad-more",
        button(t("pad.setup"), () => openSetup(pad, keeper()), { quiet: true, name: "setup" }),
        button(t("pad.delete"), discard, { quiet: true, name: "delete-pad" }),
      ),
    );
  }

  draw();
  root.querySelector(".pad-next")?.scrollIntoView({ block: "nearest" });
  return { retranslate: draw };
}

/** @param {Scored} scored */
function doubtList({ pad, doubts }) {
  const items = doubts.flatMap((found, index) =>
    found.map((doubt) =>
      h("li", h("strong", t("pad.deal", { number: index + 1 }), ". "), doubtText(doubt, pad)),
    ),
  );
  return items.length > 0 && h("div.pad-doubts", icon("warning"), h("ul", items));
}

/** @param {Scored} scored */
function totalsText({ pad, sheet }) {
  const lines = sheet.at(-1)?.lines ?? [];
  return lines.map((line, seat) => `${pad.names[seat]} ${line.after.total}`).join(", ");
}
