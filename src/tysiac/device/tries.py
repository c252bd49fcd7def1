"""A query over the browser's database.

A query cannot wait, and the database answers only later. So a query is tried as if the rows that
have not been read did not exist. Those are then read, and if there were any it is tried again.
One transaction of the database covers all the tries and the writing.
"""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, cast

from tysiac.app.store.memory import Key, MemoryTransaction, key_of, matching
from tysiac.app.store.port import R, StorageError, Transaction
from tysiac.app.store.rows import Row
from tysiac.device.spans import Span, found, spans, wanted, written
from tysiac.formats.structs import encode

Changes = defaultdict[str, dict[Key, Row | None]]
"""By table and key. A row that is deleted is None."""
Loaded = dict[Span, list[Any]]
# A query that makes up an id misses other rows at each try, and would wait for ever.
_MOST_WAITS = 10


class Tries(MemoryTransaction):
    """Runs a query over the rows that have been read, and notes which others it wanted."""

    def __init__(self, unsaved: Changes, kept: Loaded | None, writing: bool) -> None:
        """`kept` is what earlier queries have read, when nothing is being saved."""
        self.answer: Any = None
        self.error: Exception | None = None
        self._unsaved = unsaved
        self._saving, self._writing = kept is None, writing
        self._loaded = {} if kept is None else kept
        self._patience = _MOST_WAITS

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
                if not self._waited:
                    break
                self._patience -= 1
        rows = [] if self.error else self._upkeep
        for table, changes in () if self.error else self._changes.items():
            if self._saving:
                rows += [written(table, key, row) for key, row in changes.items()]
            else:
                self._unsaved[table].update(changes)
        yield encode({"write": rows, "announce": self._announced if rows else []})

    def _try(self, query: Callable[[Transaction], object]) -> list[Span]:
        self._changes: Changes = defaultdict(dict)
        self._missed: dict[Span, None] = {}
        self._waited = False
        self._announced: list[str] = []
        try:
            self.answer, self.error = query(self), None
            self._upkeep = self._following() if self._saving and self._writing else []
        except Exception as error:  # noqa: BLE001 - raised to the caller, if this try stands
            self.error = error
        return list(self._missed)

    def waiting(self) -> bool:
        waits = self._patience > 0 and bool(self._missed)
        self._waited |= waits
        return waits

    def _following(self) -> list[dict[str, object]]:
        """What else is written with the query's changes, and before them."""
        return []

    def announce(self, table_ids: Iterable[str]) -> None:
        self._announced += table_ids

    def _matching(self, kind: type[Row], where: Mapping[str, object]) -> list[Row]:
        saved = [row for span in self._spans(kind, where) for row in self._read(span)]
        return self._among(kind, saved, where)

    def _spans(self, kind: type[Row], where: Mapping[str, object]) -> Iterable[Span]:
        return dict.fromkeys(map(self._lasting, spans(kind, where)))

    def _among(self, kind: type[R], saved: list[R], where: Mapping[str, object]) -> list[R]:
        """The matches among these rows, as they are now, and among those that have changed."""
        if changed := self._changed(kind.table):
            saved = [row for row in saved if key_of(row) not in changed]
            saved += cast("Iterable[R]", filter(None, changed.values()))
        return matching(saved, where)

    def _get(self, table: str, key: Key) -> Row | None:
        if key in (changed := self._changed(table)):
            return changed[key]
        saved = self._read(self._lasting(Span(table, key)))
        return next((row for row in saved if key_of(row) == key), None)

    def _change(self, table: str, key: Key, row: Row | None) -> None:
        self._changes[table][key] = row

    def _changed(self, table: str) -> Mapping[Key, Row | None]:
        changes, unsaved = self._changes[table], self._unsaved[table]
        return ChainMap(changes, unsaved) if unsaved else changes

    def _lasting(self, span: Span) -> Span:
        """A log is read once, so that what another tab adds later does not mix with this one's."""
        if self._saving or not span.start:
            return span
        return span._replace(start=span.start[:1], above=None, starting=None)

    def _read(self, span: Span) -> list[Any]:
        if span not in self._loaded:
            self._missed[span] = None
        return self._loaded.get(span, [])
