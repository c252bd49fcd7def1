// The connection to one table. It finds its way back after any break, and notices a silent one.

const RETRY_MS = [200, 500, 1000, 2000];
const PING_EVERY_MS = 15000;
const ANSWER_WITHIN_MS = 6000;

/** @typedef {import("../protocol.js").TableMessage} TableMessage */
/** @typedef {import("../protocol.js").Accepted | import("../protocol.js").Refused} Answer */

/** @type {Answer} */
const OFFLINE = { type: "refused", id: null, area: "app", reason: "offline", details: {} };

export class Connection {
  /** @type {import("../core/api.js").Socket | null} */
  #socket = null;
  /** @type {Map<number | null, (answer: Answer) => void>} */
  #waiting = new Map();
  #sent = 0;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #ended = false;
  #table;
  #transport;
  #listener;

  /**
   * @param {string} id
   * @param {import("../core/api.js").Transport} transport
   * @param {{onMessage: (message: TableMessage) => void, onDrop: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, transport, listener, signal) {
    this.#table = id;
    this.#transport = transport;
    this.#listener = listener;
    const pings = setInterval(() => this.#check(), PING_EVERY_MS);
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.#end();
    });
    this.#open();
  }

  /**
   * @param {import("../protocol.js").Command} command
   * @param {number} revision
   * @returns {Promise<Answer>}
   */
  request(command, revision) {
    const id = ++this.#sent;
    if (!this.#send({ id, revision, command })) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {import("../protocol.js").Envelope} envelope */
  #send(envelope) {
    if (!this.#socket?.send(envelope)) return false;
    this.#expectAnswer();
    return true;
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #heard() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #check() {
    if (this.#ended || document.hidden) return;
    if (this.#socket) this.#send({ command: { type: "ping" } });
    else this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    this.#socket = this.#transport.connect(
      this.#table,
      (message) => this.#receive(message),
      () => this.#drop(),
    );
    this.#expectAnswer();
  }

  /** @param {TableMessage} message */
  #receive(message) {
    this.#heard();
    if (message.type === "view") this.#failures = 0;
    if (message.type === "closed") this.#end();
    if (message.type === "ok" || message.type === "refused") {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.#listener.onMessage(message);
  }

  #drop() {
    this.#close();
    this.#listener.onDrop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.#open(), wait);
  }

  #end() {
    this.#ended = true;
    this.#close();
  }

  #close() {
    this.#heard();
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = null;
    for (const answer of this.#waiting.values()) answer(OFFLINE);
    this.#waiting.clear();
  }
}
