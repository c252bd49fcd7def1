// Asks the browser to keep the games, and tells the player when it will not.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { onWords, whenWords } from "./words.js";

const WARNED = "tysiac.warned_of_clearing";
const MAKERS = ["NewTable", "NewPad", "ImportGames", "LoadGames"];

/** @param {import("./engine.js").Engine} engine */
export function watchStorage(engine) {
  let asked = false;

  function playUnsaved() {
    engine.stopSaving();
    remind();
  }

  engine.reports.listen((report) => {
    if (report.type === "fault") warn(report.fault, playUnsaved);
    if (report.type === "refused") {
      remind();
      warn(report.fault);
    }
  });
  return {
    /**
     * Some browsers ask the player, so it waits until there is something to keep.
     * @param {string} request
     * @param {any} answer
     */
    notice(request, answer) {
      if (MAKERS.includes(request) && !asked) navigator.storage?.persist?.();
      asked ||= MAKERS.includes(request);
      if (request === "GetHome" && answer.unfinished.length > 0 && engine.saving) warnOfClearing();
    },
  };
}

/**
 * @param {string} fault
 * @param {() => void} [playUnsaved] when saving has not stopped yet, and may work next time
 */
async function warn(fault, playUnsaved) {
  const t = await whenWords();
  if (document.querySelector("[data-sheet=not-saved][open]")) return;
  const retry = playUnsaved ? undefined : () => location.reload();
  openSheet({
    name: "not-saved",
    title: t("device.not_saved_title"),
    body: [h("p", t(`device.not_saved.${fault}`)), h("p", t("device.play_unsaved_help"))],
    actions: [
      { label: t("device.play_unsaved"), name: "play-unsaved", onPress: playUnsaved },
      { label: t("app.try_again"), name: "try-again", primary: true, onPress: retry },
    ],
  });
}

/** It stays on every screen until the page is closed. */
function remind() {
  if (document.querySelector(".unsaved-strip")) return;
  const strip = h("aside.unsaved-strip", { role: "status" });
  onWords((t) => fill(strip, t("device.unsaved")))();
  document.body.append(strip);
}

/** On the first screen, until the player has read it. */
async function warnOfClearing() {
  if ((await navigator.storage?.persisted?.()) || localStorage.getItem(WARNED)) return;
  if (document.querySelector(".clearing-note")) return;
  const note = h("aside.clearing-note.panel", { role: "status" });
  const dismiss = () => {
    note.remove();
    localStorage.setItem(WARNED, "yes");
  };
  onWords((t) =>
    fill(
      note,
      h("p", t("device.may_clear")),
      button(t("device.got_it"), dismiss, { name: "got-it" }),
    ),
  )();
  document.querySelector("main")?.before(note);
}
