// The socket to one table. It finds its way back after any break, and notices a silent one.

const RETRY_MS = [200, 500, 1000, 2000];
const PING_EVERY_MS = 15000;
const ANSWER_WITHIN_MS = 6000;

/** @typedef {{type: string} & Record<string, any>} Message */

const OFFLINE = { type: "refused", area: "app", reason: "offline" };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Message) => void>} */
  #waiting = new Map();
  #sent = 0;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #ended = false;
  #url;
  #listener;

  /**
   * @param {string} id
   * @param {{onMessage: (message: Message) => void, onDrop: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`;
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
   * @param {Message} message
   * @returns {Promise<Message>} "ok" or "refused"
   */
  request(message) {
    const id = ++this.#sent;
    if (!this.#send({ ...message, id })) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {Message} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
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
    if (this.#socket) this.#send({ type: "ping" });
    else this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#drop();
    this.#expectAnswer();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard();
    if (message.type === "view") this.#failures = 0;
    if (message.type === "closed") this.#end();
    this.#waiting.get(message.id)?.(message);
    this.#waiting.delete(message.id);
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
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const answer of this.#waiting.values()) answer(OFFLINE);
    this.#waiting.clear();
  }
}
