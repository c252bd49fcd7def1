// The saved games in IndexedDB. tysiac/device/spans.py says what the keys and values are.
import { MIGRATIONS } from "./migrations.js";

const NAME = "tysiac";
/** Counted rather than timed, so that a phone's sleep is not taken for silence. */
const SILENT_SECONDS = 10;

/**
 * @typedef {object} Span
 * @property {string} table
 * @property {(string | number)[]} start
 * @property {number | null} above
 * @property {string | null} starting
 * @property {boolean} indexed
 * @property {number | null} most
 * @property {boolean} counted
 */
/** @typedef {{key: [table: string, ...(string | number)[]], value?: object}} Write */
/** @typedef {{write: Write[], announce: string[]}} Writing */
/** @typedef {{read: Span[]} | Writing} Step */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {(transaction: IDBTransaction) => Promise<DOMException | null>} why it failed, if it did */
function endOf(transaction) {
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
}

/** So that what the player was told had failed is not stored later. @param {IDBTransaction} transaction */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is ending.
  }
}

/** An array sorts after every text and number. @param {Span} span */
function range({ table, start, above, starting }) {
  const first = [table, ...start];
  if (starting !== null)
    return IDBKeyRange.bound([...first, starting], [...first, `${starting}\uffff`]);
  return above === null
    ? IDBKeyRange.bound(first, [...first, []])
    : IDBKeyRange.bound([...first, above], [...first, []], true);
}

/**
 * @param {IDBObjectStore} rows
 * @param {Span} span
 * @returns {Promise<{row: string}[]>}
 */
async function read(rows, span) {
  const source = span.indexed ? rows.index("game") : rows;
  if (span.counted) return [{ row: String(await answer(source.count(range(span)))) }];
  return answer(source.getAll(range(span), span.most ?? undefined));
}

/**
 * Safari's database can stop answering, and say nothing of it.
 * @template Result
 * @param {Promise<Result>} work
 * @param {IDBTransaction} [transaction] any answer in it is a sign of life
 * @returns {Promise<Result>}
 */
function inTime(work, transaction) {
  let silence = 0;
  let ticks = 0;
  const alive = () => {
    silence = 0;
  };
  transaction?.addEventListener("success", alive, true);
  /** @type {Promise<never>} */
  const deadline = new Promise((_, reject) => {
    const tick = () => ++silence >= SILENT_SECONDS && reject(new DOMException("", "TimeoutError"));
    ticks = setInterval(tick, 1000);
  });
  return Promise.race([work, deadline]).finally(() => clearInterval(ticks));
}

export class Database {
  /** Null while closed. @type {IDBDatabase | null} */
  #connection = null;
  #everAnswered = false;
  #onWritten;

  /** @param {(step: Writing) => void} onWritten told once it is durable */
  constructor(onWritten) {
    this.#onWritten = onWritten;
  }

  /** Opens it. One that cannot be opened reads as empty. */
  async isEmpty() {
    const players = IDBKeyRange.bound(["players"], ["players", []]);
    const count = await this.#within("readonly", (rows) =>
      inTime(answer(rows.count(players)), rows.transaction),
    );
    this.#everAnswered = true;
    return count === 0;
  }

  /**
   * @param {boolean} writing
   * @param {(found: string) => string} python
   * @returns {Promise<string>} the name of the browser's error, if any
   */
  async transact(writing, python) {
    /** @type {(lists: {row: string}[][]) => Step} */
    const next = (lists) =>
      JSON.parse(python(`[${lists.map((list) => `[${list.map(({ row }) => row)}]`)}]`));
    let step = next([]);
    if (!this.#everAnswered) {
      while ("read" in step) step = next(step.read.map(() => []));
      return step.write.length > 0 ? "InvalidStateError" : "";
    }
    try {
      const done = await this.#within(writing ? "readwrite" : "readonly", async (rows) => {
        while ("read" in step) {
          const lists = Promise.all(step.read.map((span) => read(rows, span)));
          step = next(await inTime(lists, rows.transaction));
        }
        for (const { key, value } of step.write) value ? rows.put(value, key) : rows.delete(key);
        return step;
      });
      if (done.write.length > 0) this.#onWritten(done);
      return "";
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      return error.name;
    }
  }

  /**
   * Answers only when the transaction is over, even if it only read. Safari's database can hang for
   * good if a worker ends with two under way.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(rows: IDBObjectStore) => Promise<Result>} work awaits nothing but its own requests,
   *   or the browser would end the transaction
   */
  async #within(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#connection ??= await this.#open();
      transaction = this.#connection.transaction("rows", mode, { durability: "strict" });
      const failure = endOf(transaction);
      const result = await work(transaction.objectStore("rows"));
      const error = await inTime(failure, transaction);
      if (error) throw error;
      return result;
    } catch (error) {
      if (transaction) abandon(transaction);
      this.#close(); // Safari drops the connections of a page that has slept.
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(NAME, MIGRATIONS.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      const upgrade = /** @type {IDBTransaction} */ (request.transaction);
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgrade);
    };
    const connection = await inTime(answer(request)).catch((error) => {
      request.onsuccess = () => request.result.close();
      throw error;
    });
    connection.onclose = connection.onversionchange = () => this.#close();
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = null;
  }
}
