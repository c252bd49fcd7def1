// The saved games in IndexedDB. tysiac/device/spans.py says what the keys and values are.

const NAME = "tysiac";
const VERSION = 1;

/**
 * @typedef {object} Span
 * @property {string} table
 * @property {(string | number)[]} start
 * @property {number | null} above
 * @property {string | null} table_id
 * @property {string[] | null} containing
 */
/** @typedef {{key: IDBValidKey, value?: object}} Write */
/** @typedef {{read: Span[]} | {write: Write[], announce: string[]}} Step */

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

/** An array sorts after every text and number. @param {Span} span */
function range({ table, start, above }) {
  const first = [table, ...start];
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
  const { table, table_id, containing } = span;
  const source = table_id === null ? rows : rows.index("game");
  const query = table_id === null ? range(span) : [table, table_id];
  if (containing === null) return answer(source.getAll(query));
  // The keys come first, since the rows that are not wanted are the long ones.
  const keys = /** @type {string[][]} */ (await answer(source.getAllKeys(query)));
  const wanted = keys.filter(([, first]) => containing.some((part) => first.includes(part)));
  return Promise.all(wanted.map((key) => answer(rows.get(key))));
}

export class Database {
  /** Null while closed, and undefined if it never opened. @type {IDBDatabase | null | undefined} */
  #connection;
  #announce;

  /** @param {(tables: string[]) => void} announce told what has changed, once that is durable */
  constructor(announce) {
    this.#announce = announce;
  }

  /** Opens it. One that cannot be opened reads as empty. */
  async isEmpty() {
    const players = IDBKeyRange.bound(["players"], ["players", []]);
    const rows = (await this.#open()).transaction("rows").objectStore("rows");
    return (await answer(rows.count(players))) === 0;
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
    try {
      if (this.#connection !== undefined) await this.#carryOut(writing, step, next);
      else while ("read" in step) step = next(step.read.map(() => []));
      return "";
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#close(); // Safari drops the connections of a page that has slept.
      return error.name;
    }
  }

  /**
   * It awaits nothing but its own requests, or the browser would end the transaction.
   * @param {boolean} writing
   * @param {Step} step
   * @param {(lists: {row: string}[][]) => Step} next
   */
  async #carryOut(writing, step, next) {
    const connection = this.#connection ?? (await this.#open());
    const mode = writing ? "readwrite" : "readonly";
    const transaction = connection.transaction("rows", mode, { durability: "strict" });
    /** @type {Promise<DOMException | null>} */
    const failure = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
    });
    const rows = transaction.objectStore("rows");
    while ("read" in step) step = next(await Promise.all(step.read.map((s) => read(rows, s))));
    if (step.write.length === 0) return;
    try {
      for (const { key, value } of step.write) value ? rows.put(value, key) : rows.delete(key);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const error = await failure;
    if (error) throw error;
    if (step.announce.length > 0) this.#announce(step.announce);
  }

  async #open() {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("rows").createIndex("game", "game");
    const connection = await answer(request);
    connection.onclose = connection.onversionchange = () => this.#close();
    this.#connection = connection;
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = null;
  }
}
