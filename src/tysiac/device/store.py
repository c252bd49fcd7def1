"""The store in the browser's database, which all of a site's tabs share."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Concatenate, Protocol

from tysiac.app.store.port import Fault, P, StorageError, T, Transaction
from tysiac.device.indexes import IndexedTries
from tysiac.device.tries import Changes, Loaded


class BrowserDatabase(Protocol):
    """IndexedDB, as page/device/worker/database.js offers it. Every argument is JSON."""

    def transact(self, writing: bool, step: Callable[[str], str], /) -> Awaitable[str]:
        """Give `step` the rows that it asks for, until it says what to write and announce.

        The answer comes once that is durable: nothing, or else the name of the browser's error.
        """


class DeviceStore:
    """It remembers nothing between queries, unless it has been told to stop saving."""

    def __init__(self, database: BrowserDatabase, failed: Callable[[Fault], object]) -> None:
        self.other_writers = True
        self._database, self._failed = database, failed
        self._listeners: list[Callable[[str | None], object]] = []
        self._unsaved: Changes = defaultdict(dict)
        self._kept: Loaded = {}
        self._lock = asyncio.Lock()

    def stop_saving(self) -> None:
        """From now on changes stay in memory, on top of what was saved."""
        self.other_writers = False

    async def run(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._transact(lambda db: query(db, *args, **kwargs), writing=True)

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._transact(lambda db: query(db, *args, **kwargs), writing=False)

    def listen(self, changed: Callable[[str | None], object]) -> None:
        self._listeners.append(changed)

    def hear(self, table_id: str | None) -> None:
        """Another tab has changed this table, or may have changed any."""
        for listener in self._listeners if self.other_writers else ():
            listener(table_id)

    async def _transact(self, query: Callable[[Transaction], T], *, writing: bool) -> T:
        async with self._lock:
            db = IndexedTries(self._unsaved, None if self.other_writers else self._kept, writing)
            steps = db.steps(query)
            next(steps)
            if name := await self._database.transact(writing and self.other_writers, steps.send):
                fault: Fault = "disk_full" if name == "QuotaExceededError" else "storage_down"
                self._failed(fault)
                raise StorageError(fault, name)
        if db.error is not None:
            raise db.error
        answer: T = db.answer
        return answer
