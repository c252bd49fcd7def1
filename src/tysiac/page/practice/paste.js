// A game on a home screen, or at another address, can get a friend's link no other way.
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { form } from "../friends/parts.js";
import { codeIn, compareWith, fiveAddress, fiveIn } from "./results.js";

/** Takes in a challenge or a shared day. @type {(code: string, signal?: AbortSignal) => Promise<import("./results.js").FiveSheet>} */
export async function openCode(code, signal) {
  const sheet = await call("OpenChallenge", { code }, signal);
  compareWith(sheet, sheet.rivals[0]?.sender);
  return sheet;
}

export function pasteForm() {
  const input = h("input", { name: "link", autocomplete: "off", required: true });
  async function open() {
    const five = fiveIn(input.value);
    const sheet = await (five ? call("GetFive", { five }) : openCode(codeIn(input.value)));
    navigate(fiveAddress(sheet));
  }
  return h(
    "details.practice-more.challenge-paste",
    h("summary", t("challenge.paste")),
    form(t("challenge.open"), open, h("label.friends-name", t("friends.link"), input)),
  );
}
