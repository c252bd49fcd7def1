"""Reads and writes a site's IndexedDB, without the site's own code."""

from typing import Any

from playwright.sync_api import Page

_OPEN = """const ended = (it, event) => new Promise((resolve, reject) => {
    it.addEventListener(event, () => resolve(it.result));
    it.onerror = () => reject(it.error);
});
const opening = indexedDB.open("tysiac", version ?? undefined);
opening.onupgradeneeded = () =>
    opening.result.createObjectStore("rows").createIndex("game", "game");
const database = await ended(opening, "success");
const rows = database.transaction("rows", "readwrite").objectStore("rows");
database.close();"""


def saved_rows(page: Page, *start: str) -> Any:
    """Each key that begins so, with its value."""
    return page.evaluate(
        f"""async ([start, version]) => {{ {_OPEN}
            const range = IDBKeyRange.bound(start, [...start, []]);
            const asked = [rows.getAllKeys(range), rows.getAll(range)];
            const [keys, values] = await Promise.all(asked.map(it => ended(it, "success")));
            return keys.map((key, index) => [key, values[index]]);
        }}""",
        [list(start)],
    )


def save_rows(page: Page, text: str, version: int | None = None) -> None:
    """`text` is the JSON of what `saved_rows` gives. A new store has `version`, or else 1."""
    page.evaluate(
        f"""async ([text, version]) => {{ {_OPEN}
            for (const [key, value] of JSON.parse(text)) rows.put(value, key);
            await ended(rows.transaction, "complete");
        }}""",
        [text, version],
    )
