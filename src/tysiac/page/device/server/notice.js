// Says once that games are copied to the server: on a deal's summary or on the first screen,
// whichever comes first after something has been copied.
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { needStyle } from "../../core/lazy.js";
import { visits } from "../../core/router.js";

needStyle(new URL("copy.css", import.meta.url));

const STORE = "tysiac.copy_notice";

/** A browser that cannot remember a thing would say it every time, so it leaves it to My games.
 * @type {(from: string | null, to: string) => boolean} */
function advance(from, to) {
  try {
    if (localStorage.getItem(STORE) !== from) return false;
    localStorage.setItem(STORE, to);
    return true;
  } catch {
    return false;
  }
}

export const noteSent = () => advance(null, "due");

/** Whether to say it now. It is true once. */
export const takeNotice = () => advance("due", "told");

/** It stays while the first screen does, which may be drawn afresh. */
let showing = false;
visits.listen((path) => {
  showing &&= path === "/";
});

export function firstScreenNotice() {
  showing ||= takeNotice();
  if (!showing) return null;
  const more = h("a", { href: "/history#copy", "data-action": "copy-notice" }, t("copy.notice"));
  return h("p.copy-notice", more);
}

/** For a player who has turned the copy off or on, and so knows of it. */
export function skipNotice() {
  noteSent();
  takeNotice();
}
