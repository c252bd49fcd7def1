// Who sits round the phone. Each choice is kept as it is made, with those for a table of friends.
import { setSetting, setting } from "../core/settings/settings.js";
import { CAST } from "../opponents/cast.js";
import { chosenOpponents } from "../opponents/chosen.js";

const SEATS = 4;
/** Far more than a name may have, but a long paste must not crowd out the other settings. */
const LONGEST_KEPT = 100;

/** A setting holds no lists, so each is kept as lines. @param {unknown} kept */
function bySeat(kept) {
  const lines = typeof kept === "string" ? kept.split("\n") : [];
  return Array.from({ length: SEATS }, (_, seat) => lines[seat] ?? "");
}

export class Seating {
  /** @type {Record<string, unknown>} */
  #last = setting("friends");
  /** A seat keeps its name while a computer has it. */
  names = bySeat(this.#last.names ?? setting("name"));
  /** Each seat's opponent, or nothing for a person. */
  computers = bySeat(this.#last.computers).map((id) => (Object.hasOwn(CAST, id) ? id : ""));
  hints = this.#last.hints === true;
  take_backs = this.#last.take_backs === true;

  /** @param {number} seat @param {string} typed */
  name(seat, typed) {
    // Half an emoji would have the app refuse every setting that is sent with it.
    this.names[seat] = [...typed.replace(/\p{Cs}/gu, "")].slice(0, LONGEST_KEPT).join("");
    this.#keep();
  }

  /** Gives a seat to the computer, or back to a person. @param {number} seat */
  toggle(seat) {
    const free = chosenOpponents(SEATS).find((id) => !this.computers.includes(id));
    this.computers[seat] = this.computers[seat] ? "" : (free ?? "");
    this.#keep();
  }

  /** One who has another seat changes places. @param {number} seat @param {string} id */
  seatComputer(seat, id) {
    const before = this.computers[seat] ?? "";
    this.computers = this.computers.map((each) => (each === id ? before : each)).with(seat, id);
    this.#keep();
  }

  /** @param {"hints" | "take_backs"} name @param {boolean} on */
  allow(name, on) {
    this[name] = on;
    this.#keep();
  }

  /** @param {number} players @returns {import("../protocol.js").NewTable} */
  wish(players) {
    const computers = this.computers.slice(0, players);
    const [name, ...others] = computers.map((id, seat) => (id ? null : (this.names[seat] ?? "")));
    const { hints, take_backs } = this;
    return { name, others, opponents: computers.filter(Boolean), hints, take_backs };
  }

  #keep() {
    const { hints, take_backs } = this;
    const seats = { names: this.names.join("\n"), computers: this.computers.join("\n") };
    setSetting("friends", { ...setting("friends"), hints, take_backs, ...seats });
  }
}
