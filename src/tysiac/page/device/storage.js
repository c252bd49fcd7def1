// Asks the browser to keep the games, and tells the player when it cannot store them.
import { fill, h } from "../core/dom.js";
import { reword } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { isServerScreen, offServerScreens } from "./server-screen.js";
import { onWords, whenWords } from "./words.js";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("../core/channel.js").Channel<void>} changes those that the player makes
 */
export function watchStorage(engine, changes) {
  let [stored, changed, asked] = [false, false, false];

  function playUnsaved() {
    engine.stopSaving();
    remind();
  }

  /** Some browsers ask the player, so it waits until there is something of theirs to keep. */
  function askToKeep() {
    if (asked || !stored || !changed) return;
    asked = true;
    navigator.storage?.persist?.();
  }

  changes.listen(() => {
    changed = true;
    askToKeep();
  });
  engine.reports.listen((report) => {
    stored ||= report.type === "stored";
    askToKeep();
    if (report.type === "fault" && report.fault === "disk_full") warn(report.fault, playUnsaved);
    // Only a reload brings Safari's storage back, and the game cannot be read without it.
    else if (report.type === "fault") warn(report.fault, null, reload);
    if (report.type === "refused") {
      remind();
      warn(report.fault, playUnsaved, reload);
    }
  });
}

/** The address holds the screen, and the store its position. */
const reload = () => location.reload();

/**
 * @param {string} fault
 * @param {(() => void) | null} playUnsaved null if that cannot be done
 * @param {() => void} [retry] if there is more to it than making the move again
 */
async function warn(fault, playUnsaved, retry) {
  const t = await whenWords();
  await offServerScreens();
  if (document.querySelector("[data-sheet=not-saved][open]")) return;
  const again = { label: t("app.try_again"), name: "try-again", primary: true, onPress: retry };
  openSheet({
    name: "not-saved",
    title: t("device.not_saved_title"),
    body: [
      h("p", t(`device.not_saved.${fault}`)),
      playUnsaved && h("p", t("device.play_unsaved_help")),
    ],
    actions: playUnsaved
      ? [{ label: t("device.play_unsaved"), name: "play-unsaved", onPress: playUnsaved }, again]
      : [again],
  });
}

/** It stays on every screen until the page is closed. */
function remind() {
  if (document.querySelector(".unsaved-strip")) return;
  reword((key) => !isServerScreen() && `device.while_unsaved.${key}`);
  const strip = h("aside.unsaved-strip", { role: "status" });
  onWords((t) => fill(strip, t("device.unsaved")))();
  document.body.append(strip);
}
