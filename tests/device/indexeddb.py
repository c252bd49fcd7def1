"""A stand-in for page/device/worker/database.js, with the rows in a dictionary."""

import asyncio
import json


class IndexedDB:
    def __init__(self, entries=()):
        self.values = {tuple(key): value for key, value in entries}
        self.rows_read = 0
        self.error = ""
        """The name of the error that every write ends in."""
        self.listeners = []

    async def transact(self, writing, step):
        await asyncio.sleep(0)
        wanted = json.loads(step("[]"))
        while "read" in wanted:
            lists = [self._read(**span) for span in wanted["read"]]
            self.rows_read += sum(map(len, lists))
            wanted = json.loads(step(f"[{','.join('[' + ','.join(rows) + ']' for rows in lists)}]"))
        if wanted["write"] and (self.error or not writing):
            return self.error or "ReadOnlyError"
        for change in wanted["write"]:
            self.values.pop(tuple(change["key"]), None)
            if "value" in change:
                self.values[tuple(change["key"])] = change["value"]
        for listener in self.listeners if wanted["announce"] else ():
            listener(wanted["announce"])
        return ""

    def _read(self, table, start, above, starting, indexed, most, counted):
        head = (table, *start)
        found = [
            (place, key, value["row"])
            for key, value in self.values.items()
            if (place := tuple(value.get("game", ())) if indexed else key)[: len(head)] == head
            and (above is None or place[len(head)] > above)
            and (starting is None or place[len(head)].startswith(starting))
        ]
        rows = [row for *_, row in sorted(found)[:most]]
        return [str(len(rows))] if counted else rows
