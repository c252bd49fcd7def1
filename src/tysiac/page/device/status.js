// Shows how far the engine has loaded, or why it cannot start.

import { h } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { offServerScreens } from "./server-screen.js";
import { onWords, whenWords } from "./words.js";

/** @param {import("./engine.js").Engine} engine */
export function showStatus(engine) {
  const bar = h("progress", { max: 100, value: 0, "aria-labelledby": "engine-words" });
  const words = h("span", { id: "engine-words" });
  const strip = h("aside.engine-strip.panel", { "aria-labelledby": "engine-words" }, words, bar);
  const describe = onWords((t) => {
    const percent = bar.value;
    words.textContent = percent < 100 ? t("device.downloading", { percent }) : t("device.starting");
  });

  engine.reports.listen((report) => {
    if (report.type === "progress") {
      bar.value = report.percent;
      describe();
      if (!strip.isConnected) document.body.append(strip);
    }
    if (report.type === "ready" || report.type === "failed") strip.remove();
    if (report.type === "failed") explain(report.cause);
  });
  /** Moves to the middle of the screen, since the player now has to wait. */
  return () => strip.classList.toggle("awaited", !engine.ready);
}

/** @param {string} cause */
async function explain(cause) {
  const t = await whenWords();
  await offServerScreens();
  const again = { label: t("app.try_again"), primary: true, onPress: () => location.reload() };
  openSheet({
    name: "cannot-start",
    title: t("device.cannot_start_title"),
    body: h("p", t(`device.cannot_start.${cause}`)),
    actions: [again],
  });
}
