"""The store in the browser's database, which all of a site's tabs share.

A query cannot wait, and the database answers only later. So a query is tried as if the rows that
have not been read did not exist. Those are then read, and if there were any it is tried again.
One transaction of the database covers all the tries and the writing.
"""

import asyncio
from collections import ChainMap, defaultdict
from collections.abc import Awaitable, Callable, Generator, Iterable, Iterator, Mapping
from typing import Any, Concatenate, Protocol

from tysiac.app.store.memory import Key, MemoryTransaction, key_of, matches
from tysiac.app.store.port import Fault, P, StorageError, T, Transaction
from tysiac.app.store.rows import Row, SeatRow, TableRow
from tysiac.device.spans import Span, found, spans, wanted, written
from tysiac.formats.structs import encode

Changes = defaultdict[str, dict[Key, Row | None]]
"""By table and key. A row that is deleted is None."""
Loaded = dict[Span, list[Row]]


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
            db = _Tries(self._unsaved, None if self.other_writers else self._kept)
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


class _Tries(MemoryTransaction):
    """Runs a query over the rows that have been read, and notes which others it wanted."""

    def __init__(self, unsaved: Changes, kept: Loaded | None) -> None:
        """`kept` is what earlier queries have read, when nothing is being saved."""
        self.answer: Any = None
        self.error: Exception | None = None
        self._unsaved = unsaved
        self._saving = kept is None
        self._loaded = {} if kept is None else kept

    def steps(self, query: Callable[[Transaction], object]) -> Generator[str, str]:
        yield ""
        while asked := self._try(query):
            text = yield encode({"read": list(map(wanted, asked))})
            try:
                fresh = found(asked, text)
            except (TypeError, ValueError) as damage:
                self.error = StorageError("storage_damaged", str(damage))
                break
            self._loaded.update(fresh)
            if not any(fresh.values()):
                break
        rows = []
        for table, changes in () if self.error else self._changes.items():
            if self._saving:
                rows += [written(table, key, row) for key, row in changes.items()]
            else:
                self._unsaved[table].update(changes)
        yield encode({"write": rows, "announce": self._announced if rows else []})

    def _try(self, query: Callable[[Transaction], object]) -> list[Span]:
        self._changes: Changes = defaultdict(dict)
        self._missed: dict[Span, None] = {}
        self._announced: list[str] = []
        try:
            self.answer, self.error = query(self), None
        except Exception as error:  # noqa: BLE001 - raised to the caller, if this try stands
            self.error = error
        return list(self._missed)

    def announce(self, table_ids: Iterable[str]) -> None:
        self._announced += table_ids

    def games_of(self, player: str, limit: int, /, **where: object) -> list[tuple[int, TableRow]]:
        # Nearly every table is this player's, and one long read is quicker than many short ones.
        tables = {table.id: table for table in self.find(TableRow, **where)}
        seats = self.find(SeatRow, player_id=player, hidden=False)
        games = [(seat.seat, tables[seat.table_id]) for seat in seats if seat.table_id in tables]
        return sorted(games, key=lambda game: (-game[1].updated, game[1].id))[:limit]

    def _matching(self, kind: type[Row], where: Mapping[str, object]) -> Iterator[Row]:
        changed = self._changed(kind.table)
        saved = [row for span in spans(kind, where) for row in self._read(span)]
        if changed:
            saved = [row for row in saved if key_of(row) not in changed]
        return (row for row in (*saved, *filter(None, changed.values())) if matches(row, where))

    def _get(self, table: str, key: Key) -> Row | None:
        if key in (changed := self._changed(table)):
            return changed[key]
        return next((row for row in self._read(Span(table, key)) if key_of(row) == key), None)

    def _change(self, table: str, key: Key, row: Row | None) -> None:
        self._changes[table][key] = row

    def _changed(self, table: str) -> Mapping[Key, Row | None]:
        return ChainMap(self._changes[table], self._unsaved[table])

    def _read(self, span: Span) -> list[Row]:
        if not self._saving:
            # A log is read once, so that what another tab adds later does not mix with this one's.
            span = span._replace(start=span.start[:1], above=None)
        if span not in self._loaded:
            self._missed[span] = None
        return self._loaded.get(span, [])
