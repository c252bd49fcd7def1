// One challenge, from its link: its deals, the two columns, and a link to send.
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isLocal, linkField, linkTo } from "../core/link-field.js";
import { navigate } from "../core/router.js";
import { loadRuleBook } from "../core/rule-book.js";
import { screen } from "../core/screen.js";
import { openSheet } from "../core/sheet.js";
import { form, nameField, styled } from "../friends/parts.js";
import { FiveView } from "./five.js";
import { openCode } from "./paste.js";
import { fiveAddress } from "./results.js";
import { rulesButton } from "./rules-button.js";

/** @param {import("./results.js").FiveSheet} sheet */
function sendForm({ id, received }) {
  const name = nameField();
  const label = received ? t("challenge.send_back") : t("challenge.send");
  async function send() {
    const url = linkTo(
      `/challenge/${await call("SendChallenge", { five: id, name: name.value() })}`,
    );
    const help = isLocal(url) ? t("challenge.send_local") : t("challenge.send_help");
    openSheet({
      name: "challenge-link",
      title: label,
      body: [linkField(url.href), h("p.field-hint", help)],
    });
  }
  return form(label, send, name.element);
}

/**
 * @param {HTMLElement} root
 * @param {Promise<import("./results.js").FiveSheet>} coming
 * @param {AbortSignal} signal
 */
export async function showChallenge(root, coming, signal) {
  const [sheet] = await Promise.all([coming, loadRuleBook(), styled()]);
  if (sheet.day) return navigate(fiveAddress(sheet), { replace: true });
  // Made once, so that a name being typed outlasts the figures that arrive meanwhile.
  const sending = sendForm(sheet);
  const five = new FiveView(sheet, signal, () => sending);
  const intro = sheet.received ? t("challenge.received") : t("challenge.own");
  screen(
    root,
    { title: t("challenge.title"), back: "/challenge" },
    h(
      "div.practice",
      sheet.rows.length === 0 && h("p", intro),
      rulesButton(sheet.rules),
      five.element,
    ),
  );
  five.showLatest();
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params, signal }) {
  return showChallenge(root, openCode(params.code, signal), signal);
}
