// One player's side of one table: the state on screen, and what they are about to do with it.
// The server owns the game. Nothing here outlives the position that it belongs to.
import { Channel } from "../core/channel.js";
import { refusalText } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { announce, toast } from "../core/notice.js";
import { onSetting, setting } from "../core/settings/settings.js";
import { sound } from "../core/sound.js";
import { parseMove, seatNames } from "../core/words.js";
import { Connection } from "./connection.js";
import { forcedMove, forcedPassText } from "./forced.js";
import { forcedPause } from "./pace.js";
import { Pacer } from "./pacer.js";

/** @typedef {import("../core/types.js").State} State */
/** @typedef {import("../protocol.js").Command} Command */
/** @typedef {import("../protocol.js").TableMessage} TableMessage */

function freshIntent() {
  return {
    /** The card raised from the hand. @type {string | null} */
    lifted: null,
    /** The two cards chosen to give or discard. @type {(string | null)[]} */
    parting: [null, null],
    /** The bid or contract that the stepper shows. @type {number | null} */
    amount: null,
    /** The move that awaits the server's answer. @type {string | null} */
    sent: null,
    /** Why the last thing tried was not allowed. @type {(() => string) | null} */
    objection: null,
    /** Moves or cards that an add-on points to. @type {string[]} */
    advised: [],
    /** The only moves that an add-on allows. @type {{moves: string[], why?: string} | null} */
    only: null,
  };
}

/** @param {State | undefined} state */
function positionOf(state) {
  return JSON.stringify([state?.game?.deal, state?.game?.history, state?.seat]);
}

export class TableModel {
  /** The state on screen. */
  state = /** @type {State} */ (/** @type {unknown} */ (undefined));
  /** The last state that arrived, which may be ahead of the screen. */
  latest = this.state;
  /** @type {import("./pace.js").Moment} */
  moment = null;
  intent = freshIntent();
  /** Why the game cannot go on just now. @type {(() => string) | null} */
  trouble = null;
  /** Whether that trouble will pass by itself. */
  passing = false;
  /** Whether the table is a device's copy, and its engine is still starting. */
  kept = false;
  /** The type of the command that waits for that. @type {Command["type"] | null} */
  queued = null;
  /** @type {((move: string, state: State) => Promise<boolean> | boolean)[]} */
  moveChecks = [];
  /** An add-on may give its own. @type {(number: number) => string} */
  dealTitle = (number) => t("sheet.deal", { number });

  /** Anything that is drawn has changed. @type {Channel<void>} */
  changed = new Channel();
  /** @type {Channel<State>} */
  arrived = new Channel();
  /** @type {Channel<State>} */
  shown = new Channel();
  /** A new position is on screen; the value is the state before it. @type {Channel<State | undefined>} */
  moved = new Channel();
  /** @type {Channel<TableMessage>} */
  heard = new Channel();

  #connection;
  #resuming = true;
  #forcedTimer = 0;
  #mayAutoPlay = false;

  /**
   * @param {string} id
   * @param {import("../core/api.js").Transport} transport
   * @param {AbortSignal} signal
   */
  constructor(id, transport, signal) {
    this.id = id;
    this.transport = transport;
    this.signal = signal;
    this.pacer = new Pacer({
      show: (state, moment) => this.#show(state, moment),
      endMoment: () => {
        this.moment = null;
        this.changed.tell();
      },
      rest: () => this.#rest(),
    });
    this.#connection = new Connection(
      id,
      transport,
      { onMessage: (message) => this.#receive(message), onDrop: () => this.#dropped() },
      signal,
    );
    document.addEventListener("visibilitychange", () => this.pacer.catchUp(), { signal });
    onSetting(() => this.state && this.pacer.resting && this.#rest(), signal);
    signal.addEventListener("abort", () => {
      this.pacer.stop();
      clearTimeout(this.#forcedTimer);
    });
  }

  get names() {
    const { table, seat } = this.state;
    return seatNames(
      table.seats.map(({ name }) => name),
      seat,
      table.opponents,
    );
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.names[seat] ?? "";
  }

  /** Whether the player can make a move now. */
  get onTurn() {
    const waiting = (this.moment !== null && this.moment !== "trick") || this.intent.sent !== null;
    const asked = this.state.game.legal.length > 0 && !this.state.finishing;
    return asked && !waiting && !this.#resuming && !this.pacer.held && !this.queued;
  }

  /** The move that is about to play itself, if any. One that was refused is left to the player. */
  get forced() {
    const { only, objection } = this.intent;
    const anyCard = this.#mayAutoPlay && setting("autoPlay");
    const move = this.onTurn && !only ? forcedMove(this.state, anyCard) : null;
    return move === "pass" && objection ? null : move;
  }

  /** The setting that plays forced cards waits for this, since an add-on may forbid it. */
  allowAutoPlay() {
    this.#mayAutoPlay = true;
    if (this.pacer.resting) this.#rest();
  }

  /** Whether the move is legal, and no add-on has ruled it out. @param {string} move */
  allows(move) {
    return this.state.game.legal.includes(move) && (this.intent.only?.moves.includes(move) ?? true);
  }

  /** @param {Partial<TableModel["intent"]>} changes */
  intend(changes) {
    Object.assign(this.intent, { objection: null }, changes);
    this.changed.tell();
  }

  /** Tells the player why not. @param {() => string} objection */
  object(objection) {
    this.intend({ objection, lifted: null });
    announce(objection());
    sound("refuse");
  }

  /** Tells the player why this move cannot be made. @param {string} move */
  explain(move) {
    const refusal = this.state.game.refused[move];
    const why = this.intent.only?.why;
    this.object(() => (refusal ? refusalText(refusal) : (why ?? t("app.not_now"))));
  }

  /**
   * The player's own choice: drawn at once, checked, sent, and undone if it is refused.
   * @param {string} move
   */
  async choose(move) {
    if (!this.onTurn) return;
    if (!this.allows(move)) return this.explain(move);
    const intent = this.#commit(move);
    for (const check of this.moveChecks) {
      const go = await Promise.resolve(check(move, this.state)).catch(() => true);
      if (intent !== this.intent || intent.sent !== move) return;
      if (!go) return this.intend({ sent: null });
    }
    await this.#send(move, {});
  }

  /**
   * A move made for the player, which add-ons do not check.
   * @param {string} move
   * @param {{auto?: boolean}} [marks]
   */
  play(move, marks = {}) {
    this.#commit(move);
    return this.#send(move, marks);
  }

  /** @param {string} move */
  #commit(move) {
    if (this.moment) this.pacer.skip();
    this.intend({ sent: move, lifted: null });
    if (["card", "marriage"].includes(parseMove(move).kind)) sound("play");
    return this.intent;
  }

  /**
   * @param {string} move
   * @param {{auto?: boolean}} marks
   */
  async #send(move, marks) {
    const { intent } = this;
    const answer = await this.send({ type: "move", move, ...marks });
    if (answer.type === "ok" || intent !== this.intent) return;
    this.intend({ sent: null });
    if (answer.reason !== "stale") this.object(() => refusalText(answer));
  }

  /** Sends a command about the position on screen. @param {Command} command */
  send(command, revision = this.state.revision) {
    const answer = this.#connection.request(command, revision);
    if (this.kept && !this.queued) {
      this.#queue(command.type);
      answer.then(() => this.#queue(null));
    }
    return answer;
  }

  /** @param {TableModel["queued"]} type */
  #queue(type) {
    this.queued = type;
    if (type) announce(t("device.starting"));
    this.changed.tell();
  }

  /** Like `send`, and tells the player if it is refused. @param {Command} command */
  async ask(command, revision = this.state.revision) {
    const answer = await this.send(command, revision);
    if (answer.type === "refused" && answer.reason !== "stale" && !this.signal.aborted) {
      toast(refusalText(answer));
    }
    return answer.type === "ok";
  }

  /** @param {import("../core/api.js").Heard} message */
  #receive(message) {
    if (message.type === "view") this.kept = message.kept ?? false;
    if (message.type === "view")
      return this.#arrive(/** @type {State} */ ({ ...this.latest, ...message }));
    if (message.type === "trouble") this.#report(() => refusalText(message));
    if (message.type === "warming") {
      this.#report(message.ready ? null : () => t("app.warming"), true);
    }
    this.heard.tell(message);
  }

  /** @param {State} state */
  #arrive(state) {
    const resumed = this.#resuming;
    const moved = positionOf(state) !== positionOf(this.latest);
    this.latest = state;
    this.#resuming = false;
    if (resumed || moved) this.trouble = null;
    if (resumed) this.intent.sent = null;
    this.arrived.tell(state);
    if (resumed || state.last?.type === "take_back") this.pacer.jumpTo(state);
    else this.pacer.add(state);
  }

  #dropped() {
    this.#resuming = true;
    this.#report(() => t("app.reconnecting"), true);
  }

  /** @param {TableModel["trouble"]} trouble */
  #report(trouble, passing = false) {
    if (trouble && trouble() !== this.trouble?.()) announce(trouble());
    this.trouble = trouble;
    this.passing = passing;
    this.changed.tell();
  }

  /**
   * @param {State} state
   * @param {import("./pace.js").Moment} moment
   */
  #show(state, moment) {
    clearTimeout(this.#forcedTimer);
    const before = this.state;
    const moved = positionOf(state) !== positionOf(before) || state.last?.type === "take_back";
    this.state = state;
    this.moment = moment;
    if (moved) this.intent = freshIntent();
    this.changed.tell();
    if (moved && state.game) this.moved.tell(before);
    this.shown.tell(state);
  }

  /** Cuts short the pause that is running. */
  skip() {
    if (this.pacer.resting) this.#playForced();
    else this.pacer.skip();
  }

  #rest() {
    clearTimeout(this.#forcedTimer);
    this.changed.tell();
    this.#forcedTimer = setTimeout(() => this.#playForced(), forcedPause());
  }

  #playForced() {
    const move = this.state?.game ? this.forced : null;
    if (!move) return;
    // The prompt moves on at once, so the reason needs a place that lasts.
    if (move === "pass") toast(forcedPassText(this.state));
    this.play(move, { auto: true });
  }
}
