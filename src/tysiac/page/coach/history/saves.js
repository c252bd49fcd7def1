// Saving all of a player's games to one file, and loading such a file.
import { call } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { download } from "../../core/download.js";
import { complain, errorText } from "../../core/errors.js";
import { language, t } from "../../core/i18n.js";
import { setting } from "../../core/settings/settings.js";
import { fetchSettings } from "../../core/settings/sync.js";
import { partsOf } from "./saved-file.js";

/** @typedef {import("../../core/dom.js").Child} Child */
/** @typedef {Map<string, number>} Counts a `Loaded`, summed over a file's parts */

const NEW = ["games", "pads", "fives", "family", "rungs", "puzzles", "steps", "sets", "settings"];

/** Work goes on when the player leaves the screen, and its progress is there when they return. */
const outcome = h("div.saves-outcome", { role: "status" });
let busy = false;
/** Draws the list of games again, on the screen that was opened last. @type {() => Promise<unknown>} */
let showGames;
/**
 * A file may bring another language, in which the screen is then drawn afresh.
 * @type {(() => Child) | null}
 */
let justLoaded = null;

/** @param {() => Promise<Child>} work */
async function attempt(work) {
  if (busy) return;
  busy = true;
  fill(outcome, t("saves.working"));
  fill(outcome, await work().catch(errorText));
  outcome.scrollIntoView({ block: "nearest" });
  busy = false;
}

async function save() {
  const { base64, ...saved } = await call("SaveGames", { language: language() });
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const how = await download(new File([bytes], saved.name, { type: "application/octet-stream" }));
  if (how === "not_saved") return t("saves.not_saved");
  const left = saved.left_out > 0 && t("saves.left_out", saved);
  return [t(`saves.${how}`, saved), t("saves.holds", saved), left].filter(Boolean).join(" ");
}

/** Every part is checked before the first is stored. @param {File} file */
async function load(file) {
  const parts = await partsOf(file);
  const bar = h("progress", { max: 2 * parts.length - 1, value: 0 });
  const label = h("span", t("saves.checking"));
  fill(outcome, h("label", label, bar)).scrollIntoView({ block: "nearest" });
  const wanted = [];
  let known = 0;
  for (const [number, part] of parts.entries()) {
    const here = await call("CheckGames", { file: part });
    // The first part is the heading alone.
    if (number > 0 && here === 0) wanted.push(part);
    known += here;
    bar.value += here > 0 ? 2 : 1;
  }
  fill(label, t("saves.loading"));
  /** @type {Counts} */
  const counts = new Map();
  /** @type {() => Child} */
  let words = () => report(counts);
  try {
    for (const part of wanted) {
      for (const [name, number] of Object.entries(await call("LoadGames", { file: part })))
        counts.set(name, (counts.get(name) ?? 0) + number);
      bar.value += 1;
    }
  } catch (error) {
    words = () => [h("p", t("saves.cut_short")), h("p", errorText(error))];
  }
  counts.set("known", (counts.get("known") ?? 0) + known);
  if (outcome.isConnected) await showGames().catch(complain);
  const before = setting("language");
  await fetchSettings();
  if (![before, language()].includes(setting("language"))) justLoaded = words;
  return words();
}

/** @param {Counts} counts */
function report(counts) {
  const some = [...counts].filter(([, number]) => number > 0);
  const items = some.map(([name, number]) => h("li", t(`saves.count.${name}`, { number })));
  const news = some.some(([name]) => NEW.includes(name));
  return [h("p", news ? t("saves.loaded") : t("saves.nothing_new")), h("ul", items)];
}

/** @param {() => Promise<unknown>} onLoad */
export function savesSection(onLoad) {
  showGames = onLoad;
  if (justLoaded || !busy) fill(outcome, justLoaded?.());
  justLoaded = null;
  const picker = h("input", { type: "file", hidden: true, "data-field": "saved-games" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await attempt(() => load(file));
    picker.value = "";
  });
  return h(
    "section.saves",
    h("h2.group-title", t("saves.title")),
    h("p", t("saves.explain")),
    h("p.field-hint", t("saves.in_play")),
    h(
      "div.actions",
      button(t("saves.save"), () => attempt(save), { icon: "download", name: "save-games" }),
      button(t("saves.load"), () => picker.click(), { icon: "upload", name: "load-games" }),
    ),
    picker,
    outcome,
  );
}
