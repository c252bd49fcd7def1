// One function for each version of the browser's store, oldest first. A released one is never edited.
// They run in the one transaction that raises the version, so a tab that dies changes nothing, and
// an older build, which could not read the new rows, can no longer open the store.

/** @type {((upgrade: IDBTransaction) => void)[]} */
export const MIGRATIONS = [
  ({ db }) => db.createObjectStore("rows").createIndex("game", "game"),
  (upgrade) => setUpTables(upgrade.objectStore("rows")),
  // Tables gain their opponents, and progress gains kinds. Earlier rows are read as they are.
  () => undefined,
];

/**
 * Renames the kind of a deal that is played again, and moves a five's note into its table's setup.
 * @param {IDBObjectStore} rows
 */
function setUpTables(rows) {
  withRows(rows, IDBKeyRange.bound(["tables"], ["tables", []]), (table) => {
    /** @param {object} fields */
    const change = (fields) =>
      rows.put({ row: JSON.stringify({ ...table, ...fields }) }, ["tables", table.id]);
    if (table.kind === "practice") change({ kind: "replay" });
    if (table.kind !== "five") return;
    const note = ["reviews", `${table.id}:five`];
    withRows(rows, note, ({ body }) => {
      const [five, deal] = JSON.parse(body);
      change({ setup: { five, deal } });
      rows.delete(note);
    });
  });
}

/**
 * @param {IDBObjectStore} rows
 * @param {IDBValidKey | IDBKeyRange} keys
 * @param {(fields: any) => void} work
 */
function withRows(rows, keys, work) {
  const request = rows.getAll(keys);
  request.onsuccess = () => {
    for (const { row } of request.result) {
      try {
        work(JSON.parse(row));
      } catch (error) {
        // One damaged row is left as it is, and must not keep the others from opening.
        if (!(error instanceof SyntaxError)) throw error;
      }
    }
  };
}
