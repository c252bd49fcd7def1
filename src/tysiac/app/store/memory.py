"""A store that keeps its rows in dictionaries."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import compress
from operator import attrgetter, eq
from typing import Any, Concatenate, cast

from tysiac.app.store.port import Above, Below, ConflictError, P, R, Starting, T, Transaction
from tysiac.app.store.rows import BriefsRow, PlayerRow, Row, SeatRow, TableRow

Key = tuple[object, ...]
Rows = dict[str, dict[object, dict[Key, Row]]]
"""By table, then by the key's first field, which most queries give, and then by key."""

_PARENTS: dict[str, type[Row]] = {"table_id": TableRow, "player_id": PlayerRow}


class MemoryStore:
    """One query runs at a time, since none of them waits."""

    other_writers = False

    def __init__(self) -> None:
        self._rows: Rows = defaultdict(dict)

    async def run(
        self, query: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        await asyncio.sleep(0)  # As with any store, others get a turn first.
        transaction = MemoryTransaction(self._rows)
        try:
            return query(transaction, *args, **kwargs)
        except BaseException:
            transaction.roll_back()
            raise

    read = run

    def listen(self, changed: Callable[[str | None], object]) -> None:
        """Nobody else writes here."""


class MemoryTransaction(Transaction):
    """Changes rows in place, and remembers what they were."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._before: dict[tuple[str, Key], Row | None] = {}

    def find(self, kind: type[R], /, **where: object) -> list[R]:
        return cast("list[R]", self._matching(kind, where))

    def games_of(self, player: str, limit: int, /, **where: object) -> list[tuple[int, TableRow]]:
        games = [
            (seat.seat, table)
            for seat in self.find(SeatRow, player_id=player, hidden=False)
            for table in self.find(TableRow, id=seat.table_id, **where)
        ]
        return sorted(games, key=lambda game: (-game[1].updated, game[1].id))[:limit]

    def add(self, *rows: Row) -> None:
        for row in rows:
            if self._get(row.table, key_of(row)) is not None:
                raise ConflictError
            self.put(row)

    def put(self, *rows: Row, replace: bool = True) -> None:
        for row in rows:
            for name, parent in _PARENTS.items():
                owner = getattr(row, name, None)
                if owner is not None and self._get(parent.table, (owner,)) is None:
                    raise ConflictError
            if replace or self._get(row.table, key_of(row)) is None:
                self._change(row.table, key_of(row), row)

    def update(self, kind: type[Row], changes: Mapping[str, object], /, **where: object) -> int:
        found = self.find(kind, **where)
        self.put(*(type(row)(**{**vars(row), **changes}) for row in found))
        return len(found)

    def delete(self, kind: type[Row], /, **where: object) -> int:
        found = self.find(kind, **where)
        for row in found:
            self._change(row.table, key_of(row), None)
            if isinstance(row, PlayerRow):
                self.delete(BriefsRow, player_id=row.id)
            if isinstance(row, TableRow):
                for child in Row.__subclasses__():
                    if "table_id" in child.columns:
                        self.delete(child, table_id=row.id)
        return len(found)

    def roll_back(self) -> None:
        for (table, key), row in self._before.items():
            self._set(table, key, row)

    def _matching(self, kind: type[Row], where: Mapping[str, object]) -> list[Row]:
        groups, first = self._rows[kind.table], where.get(kind.columns[0])
        searched = [groups.get(first, {})] if isinstance(first, str) else groups.values()
        return matching((row for group in searched for row in group.values()), where)

    def _get(self, table: str, key: Key) -> Row | None:
        return self._rows[table].get(key[0], {}).get(key)

    def _change(self, table: str, key: Key, row: Row | None) -> None:
        self._before.setdefault((table, key), self._get(table, key))
        self._set(table, key, row)

    def _set(self, table: str, key: Key, row: Row | None) -> None:
        group = self._rows[table].setdefault(key[0], {})
        if row is not None:
            group[key] = row
            return
        group.pop(key, None)
        if not group:
            del self._rows[table][key[0]]


def key_of(row: Row) -> Key:
    return tuple(vars(row).values())[: row.keys]


def matching(rows: Iterable[R], where: Mapping[str, object]) -> list[R]:
    found = list(rows)
    for name, wanted in where.items():
        found = list(compress(found, map(_test(wanted), map(attrgetter(name), found))))
    return found


def _test(wanted: object) -> Callable[[Any], bool]:
    match wanted:
        case Above(bound):
            return lambda value: value is not None and value > bound
        case Below(bound):
            return lambda value: value is not None and value < bound
        case Starting(parts):
            return lambda value: value is not None and value.startswith(parts)
        case list(values):
            return set(values).__contains__
    return partial(eq, wanted)
