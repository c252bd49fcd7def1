// The server's warnings about a pad, in words.
import { icon } from "../art/icons.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {import("../protocol.js").Pad} Pad */
/** @typedef {import("../protocol.js").ShownPad} Scored */

/**
 * @param {import("../protocol.js").PadWarning} warning
 * @param {Pad} pad
 */
function warningText({ code, seat, number }, { names }) {
  return t(`pad.warning.${code}`, { name: names[seat ?? 0], number });
}

/**
 * What to say before a pad is saved.
 * @param {Pad} pad
 * @param {number} [index] of the row to ask about; without it, the names and starting totals
 */
export async function warningsAbout(pad, index) {
  const { warnings, setup_warnings } = await call("PreviewPad", { pad });
  const found = index === undefined ? setup_warnings : (warnings[index] ?? []);
  return found.map((warning) => warningText(warning, pad));
}

/** @param {import("../core/dom.js").Leaf[][] | string[]} texts */
export function warningBox(texts) {
  const items = texts.map((text) => h("li", null, text));
  return items.length > 0 && h("div.pad-warnings", icon("warning"), h("ul", items));
}

/** What cannot be right in a saved pad. @param {Scored} scored */
export function standingWarnings({ pad, sheet, warnings, setup_warnings }) {
  const byRow = sheet.flatMap(({ number }, index) =>
    (warnings[index] ?? [])
      .filter(({ possible }) => !possible)
      .map((warning) => [h("strong", t("pad.deal", { number }), ". "), warningText(warning, pad)]),
  );
  return warningBox([...setup_warnings.map((warning) => [warningText(warning, pad)]), ...byRow]);
}
