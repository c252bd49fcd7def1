// An invitation: who is at the table, its rules, and a free seat if there is one. It stays current.
import { divider } from "../art/ornament.js";
import { call, refusedWith } from "../core/api.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { complain } from "../core/errors.js";
import { HAS_SERVER } from "../core/host.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { screen } from "../core/screen.js";
import { keepAwake } from "../core/wake-lock.js";
import { lostSeat, showClosed, showNoServer } from "./closed.js";
import { form, nameField, seatRow, styled, terms } from "./parts.js";

/** @typedef {import("../protocol.js").Invitation} Invitation */

const LOOK_EVERY_MS = 1500;
/** After these the invitation leads nowhere. Any other failure may pass. */
const ENDINGS = [
  "friends.invitation_cancelled",
  "friends.kept_out",
  "friends.closed.deleted",
  "server.bad_link",
];

/** @param {Invitation} invitation */
const isAsking = ({ asked }) => asked === "waiting" || asked === "promised";

/** How a request stands, or what is in the way. @param {Invitation} now */
function standing(now) {
  if (now.over) return t("friends.over");
  if (isAsking(now) && now.deserted) return t("friends.late.deserted");
  if (now.asked === "promised") return t("friends.late.promised");
  if (now.asked === "waiting") return t("friends.late.waiting", { name: now.host });
  if (now.free === 0) return t("friends.full");
  if (now.asked === "refused")
    return now.may_ask ? t("friends.late.ask_again") : t("friends.late.refused");
  if (now.asked === "lapsed") return t("friends.late.lapsed");
  if (now.started) return t("friends.late.explain");
  return now.by_request ? t("friends.late.guarded") : "";
}

class InvitationScreen {
  #lead = h("p.friends-lead");
  #seats = h("div");
  #status = h("p.friends-status", { role: "status" });
  #label = h("span");
  #place = h("div");
  #form = h("form");
  #timer = 0;
  /** Only the answer to the latest look counts. */
  #looks = 0;
  #ended = false;
  #root;
  #token;
  #signal;
  #now;

  /**
   * @param {HTMLElement} root
   * @param {string} token
   * @param {AbortSignal} signal
   * @param {Invitation} first
   */
  constructor(root, token, signal, first) {
    this.#root = root;
    this.#token = token;
    this.#signal = signal;
    this.#now = first;
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      // If this is lost, the request soon lapses by itself.
      if (isAsking(this.#now)) call("Withdraw", { token }).catch(() => undefined);
    });
    document.addEventListener("visibilitychange", () => this.#look(), { signal });
    keepAwake(signal);
  }

  async retranslate() {
    if (this.#ended) return navigate(`/join/${this.#token}`, { replace: true });
    const name = nameField();
    const sit = async () => {
      await call("Join", { token: this.#token, name: name.value() });
      await this.#look();
    };
    this.#form = form(this.#label, sit, name.element);
    const rules = await terms(this.#now);
    if (this.#signal.aborted) return;
    this.#follow(this.#now);
    screen(
      this.#root,
      { title: t("friends.invitation") },
      h(
        "div.friends",
        { key: Symbol() },
        divider(),
        this.#lead,
        this.#seats,
        this.#status,
        this.#place,
        lostSeat(),
        rules,
      ),
    );
  }

  async #look() {
    clearTimeout(this.#timer);
    if (this.#ended || (document.hidden && !isAsking(this.#now))) return;
    const look = ++this.#looks;
    try {
      const now = await call("GetInvitation", { token: this.#token }, this.#signal);
      if (look === this.#looks) this.#follow(now);
    } catch (error) {
      if (look !== this.#looks || this.#signal.aborted) return;
      this.#ended = refusedWith(error, ...ENDINGS);
      if (this.#ended) showClosed(this.#root, /** @type {import("../protocol.js").Why} */ (error));
      else this.#follow(this.#now);
    }
  }

  /** @param {Invitation} now */
  #follow(now) {
    this.#now = now;
    if (now.table) return navigate(`/table/${now.table}`, { replace: true });
    const names = now.names.filter((seated) => seated || !now.started);
    const withdraw = () =>
      call("Withdraw", { token: this.#token }).then(() => this.#look(), complain);
    fill(this.#lead, t("friends.invites", { name: now.host }));
    fill(this.#seats, seatRow(names.map((name) => ({ name }))));
    fill(this.#status, standing(now));
    fill(this.#label, now.by_request ? t("friends.late.ask") : t("friends.sit"));
    fill(
      this.#place,
      isAsking(now)
        ? h("p.friends-status", button(t("friends.late.withdraw"), withdraw, { name: "withdraw" }))
        : now.free > 0 && now.may_ask && this.#form,
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look(), LOOK_EVERY_MS);
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Context} context
 */
export async function show(root, { params: { token }, signal }) {
  if (!HAS_SERVER) return showNoServer(root);
  try {
    const [first] = await Promise.all([call("GetInvitation", { token }, signal), styled()]);
    if (first.table) return navigate(`/table/${first.table}`, { replace: true });
    const shown = new InvitationScreen(root, token, signal, first);
    await shown.retranslate();
    return shown;
  } catch (error) {
    if (!refusedWith(error, ...ENDINGS)) throw error;
    return showClosed(root, /** @type {import("../protocol.js").Why} */ (error));
  }
}
