// A record from a real table, pasted or uploaded, on its way to a review.
import { icon } from "../art/icons.js";
import { ApiError } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { errorText, refusalText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { EXAMPLE } from "./example.js";

const MAX_BYTES = 1_000_000;

/** @param {AbortSignal} signal */
export async function importTab(signal) {
  const text = h("textarea", {
    id: "record",
    rows: 12,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "record-fault",
  });
  const fault = h("p.import-fault", { id: "record-fault", role: "alert" });
  const file = h("input.visually-hidden", { type: "file", accept: ".txt,.tysiac,text/plain" });

  /** @param {Blob} record sent as it is, since only the server can tell a file's encoding */
  async function submit(record) {
    fill(fault);
    try {
      navigate(`/review/${await upload(record, signal)}`);
    } catch (error) {
      fill(fault, faultText(error));
      if (error instanceof ApiError && !(record instanceof File))
        selectLine(text, error.details.line);
    }
  }

  file.addEventListener("change", async () => {
    if (file.files?.[0]) await submit(file.files[0]);
    // So that the same file, once corrected, can be chosen again.
    file.value = "";
  });
  const example = () => {
    text.value = EXAMPLE;
  };
  return h(
    "div.import",
    h("p", t("history.import_help")),
    h("label", { for: "record" }, t("history.record")),
    text,
    fault,
    h(
      "div.actions",
      button(t("history.example"), example, { quiet: true, name: "example" }),
      h("label.button", file, icon("upload"), t("history.upload")),
      button(t("history.import"), () => submit(new Blob([text.value])), {
        primary: true,
        name: "import",
      }),
    ),
  );
}

/**
 * @param {Blob} record
 * @param {AbortSignal} signal
 * @returns {Promise<string>} its id
 */
async function upload(record, signal) {
  if (record.size > MAX_BYTES) throw new ApiError(413, { area: "record", reason: "too_large" });
  const headers = { "Content-Type": "application/octet-stream" };
  const response = await fetch("/api/import", { method: "POST", headers, body: record, signal });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer.id;
}

/** @param {unknown} error */
function faultText(error) {
  if (!(error instanceof ApiError && error.area === "record")) return errorText(error);
  const { line, refusal, ...details } = error.details;
  const cause = t(`record.${error.reason}`, { ...details, rule: refusal && refusalText(refusal) });
  return line ? t("record.at_line", { line, cause }) : cause;
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number | null} [line] from 1
 */
function selectLine(text, line) {
  if (!line) return;
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, earlier) => sum + earlier.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}
