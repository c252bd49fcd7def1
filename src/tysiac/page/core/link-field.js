// A link to hand on, with the ways to copy and to share it.
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

/** @param {string} url */
export function linkField(url) {
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": t("friends.link"),
  });
  field.addEventListener("focus", () => field.select());
  const outcome = h("p.field-hint", { role: "status" });
  // The newer clipboard interface needs HTTPS, which a home network lacks.
  const copy = () => {
    field.focus();
    field.setSelectionRange(0, url.length);
    fill(outcome, document.execCommand("copy") ? t("friends.copied") : t("friends.copy_yourself"));
  };
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.link-field",
    { key: Symbol() },
    field,
    button(t("friends.copy"), copy, { icon: "copy", name: "copy" }),
    "share" in navigator && button(t("friends.share"), share, { icon: "upload" }),
    outcome,
  );
}
