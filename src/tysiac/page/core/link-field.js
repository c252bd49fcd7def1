// A link to hand on, with the ways to copy and to share it.
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { addressOf } from "./host.js";
import { t } from "./i18n.js";

/** A screen's address in full. @param {string} path */
export function linkTo(path) {
  return new URL(addressOf(path), location.href);
}

/** Whether a link leads nowhere from any other device. @param {URL} url */
export function isLocal(url) {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
}

/**
 * @param {string} url
 * @param {string[]} [lines] to go before it, which make it a message
 */
export function linkField(url, lines) {
  const text = [...(lines ?? []), url].join("\n");
  const attributes = { readonly: true, "aria-label": t("friends.link") };
  const field = lines
    ? h("textarea", { ...attributes, rows: lines.length + 3 }, text)
    : h("input", { ...attributes, value: url });
  field.addEventListener("focus", () => field.select());
  const outcome = h("p.field-hint", { role: "status" });
  const [label, copied] = lines
    ? [t("daily.copy"), t("daily.copied")]
    : [t("friends.copy"), t("friends.copied")];
  // The newer clipboard interface needs HTTPS, which a home network lacks.
  const copy = () => {
    field.focus();
    field.setSelectionRange(0, text.length);
    fill(outcome, document.execCommand("copy") ? copied : t("friends.copy_yourself"));
  };
  const share = () => navigator.share(lines ? { text } : { url }).catch(() => {});
  return h(
    "div.link-field",
    { key: Symbol() },
    field,
    button(label, copy, { icon: "copy", name: "copy" }),
    "share" in navigator && button(t("friends.share"), share, { icon: "upload" }),
    outcome,
  );
}
