// The copy under My games: how it stands, turning it off and on, and joining another device's.
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { complain } from "../../core/errors.js";
import { language, t } from "../../core/i18n.js";
import { toast } from "../../core/notice.js";
import { confirmSheet } from "../../core/sheet.js";
import { copyNow, joinHistory, spells } from "./copying.js";
import { skipNotice } from "./notice.js";

/** @typedef {import("../../protocol.js").CopyState} CopyState */

/** @param {CopyState} state */
function standing({ on, deleting, copied }) {
  if (!on) return deleting ? t("copy.deleting") : t("copy.off");
  if (copied === null) return t("copy.not_yet");
  const when = new Date(copied * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("copy.copied", { when });
}

/**
 * @param {HTMLElement} link the button that shows the history link
 * @param {(copied: boolean) => unknown} onState told whether the server has the games too
 * @param {AbortSignal} signal
 */
export async function copySection(link, onState, signal) {
  const section = h("section.copy-section", { id: "copy" });

  /** @param {boolean} on */
  async function turn(on) {
    const question = { title: t("copy.off_title"), text: t("copy.off_help") };
    if (!on && !(await confirmSheet({ ...question, yes: t("copy.off_yes") }))) return;
    draw(await call("SetCopy", { on }, signal));
    skipNotice();
    copyNow();
  }

  /** @param {CopyState} state */
  function draw(state) {
    const { on, full, copied } = state;
    const press = () => turn(!on).catch((error) => signal.aborted || complain(error));
    fill(
      section,
      { "data-state": on ? "on" : "off" },
      h("h2.group-title", t("copy.title")),
      h("p", { role: "status" }, standing(state)),
      on && full && h("p.copy-full", t("copy.full", state)),
      h("p.field-hint", on ? t("copy.link_hint") : t("copy.link_hint_off")),
      h(
        "div.actions",
        link,
        button(on ? t("copy.turn_off") : t("copy.turn_on"), press, {
          icon: on ? "trash" : "upload",
          name: "turn-copy",
        }),
      ),
    );
    onState(on && copied !== null);
  }

  draw(await call("GetCopy", {}, signal));
  spells.listen(({ state }) => draw(state), signal);
  return section;
}

/**
 * Follows a history link, and counts what arrives.
 * @param {string} token
 * @param {HTMLElement} place
 */
export async function bringHistory(token, place) {
  const counting = new AbortController();
  const words = h("span");
  let number = 0;
  fill(place, h("label.copy-arriving", fill(words, t("copy.joining")), h("progress")));
  spells.listen(({ arrived }) => {
    number += arrived;
    if (number > 0) fill(words, t("copy.arrived", { number }));
  }, counting.signal);
  const whole = await joinHistory(token).finally(() => counting.abort());
  if (!whole) toast(t("copy.rest_follows"));
}
