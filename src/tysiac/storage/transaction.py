"""The app's rows, read and written in SQL."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, starmap
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    Text,
    cast,
    false,
    func,
    or_,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from tysiac.app.store.port import Above, Below, R, Results, Starting, Transaction
from tysiac.app.store.rows import Row, TableRow, played_against
from tysiac.storage.schema import metadata, seats
from tysiac.storage.wakeups import wake


class SqlTransaction(Transaction):
    """The same on SQLite and PostgreSQL."""

    def __init__(self, connection: Connection, sender: str) -> None:
        self.connection, self._sender = connection, sender

    def find(self, kind: type[R], /, **where: object) -> list[R]:
        found = select(*_columns(kind)).where(*_conditions(kind, where))
        return list(starmap(kind, self.connection.execute(found).all()))

    def games_of(self, player: str, limit: int, /, **where: object) -> list[tuple[int, TableRow]]:
        tables = _table(TableRow)
        found = (
            select(seats.c.seat, *_columns(TableRow))
            .join_from(seats, tables)
            .where(seats.c.player_id == player, ~seats.c.hidden, *_conditions(TableRow, where))
            .order_by(tables.c.updated.desc(), tables.c.id)
            .limit(limit)
        )
        return [(seat, TableRow(*rest)) for seat, *rest in self.connection.execute(found).all()]

    def results_of(self, player: str, kinds: list[str], opponents: Sequence[str]) -> Results:
        tables = _table(TableRow)
        alike = cast(tables.c.opponents, Text), tables.c.level, tables.c.winner == seats.c.seat
        groups = (
            select(*alike, func.count())
            .join_from(seats, tables)
            .where(seats.c.player_id == player, ~seats.c.hidden)
            .where(*_conditions(TableRow, {"kind": kinds, "winner": Above(-1)}))
            .group_by(*alike)
        )
        results = Results()
        for seated, level, won, games in self.connection.execute(groups):
            for opponent in played_against(json.loads(seated or "null"), level):
                if opponent in opponents:
                    results[opponent, won] += games
        return results

    def add(self, *rows: Row) -> None:
        if rows:
            self.connection.execute(_insert(_table(rows[0])), list(map(vars, rows)))

    def put(self, *rows: Row, replace: bool = True) -> None:
        if rows:
            statement = _upsert(_table(rows[0]), self.connection.dialect.name, replace=replace)
            self.connection.execute(statement, list(map(vars, rows)))

    def update(self, kind: type[Row], changes: Mapping[str, object], /, **where: object) -> int:
        statement = _table(kind).update().where(*_conditions(kind, where))
        return self.connection.execute(statement, changes).rowcount

    def delete(self, kind: type[Row], /, **where: object) -> int:
        statement = _table(kind).delete().where(*_conditions(kind, where))
        return self.connection.execute(statement).rowcount

    def lock(self, kind: type[Row], /, **where: object) -> None:
        found = select(_columns(kind)[0]).where(*_conditions(kind, where))
        self.connection.execute(found.with_for_update(key_share=True)).all()

    def announce(self, table_ids: Iterable[str]) -> None:
        wake(self.connection, self._sender, table_ids)


def _table(kind: Row | type[Row]) -> Table:
    return metadata.tables[kind.table]


def _columns(kind: type[Row]) -> list[Column[Any]]:
    return list(map(_table(kind).c.__getitem__, kind.columns))


@cache
def _insert(table: Table) -> Any:
    return table.insert()


@cache
def _upsert(table: Table, dialect: str, *, replace: bool) -> Any:
    insert = (postgresql if dialect == "postgresql" else sqlite).insert(table)
    if not replace:
        return insert.on_conflict_do_nothing()
    changes = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def _conditions(kind: type[Row], where: Mapping[str, object]) -> Iterator[ColumnElement[bool]]:
    for name, wanted in where.items():
        column = _table(kind).c[name]
        match wanted:
            case Above(bound):
                yield column > bound
            case Below(bound):
                yield column < bound
            case Starting(parts):
                # Not LIKE, which ignores case on SQLite alone.
                by_length = groupby(sorted(parts, key=len), len)
                yield or_(false(), *(func.substr(column, 1, n).in_(list(s)) for n, s in by_length))
            case list():
                yield column.in_(wanted)
            case _:
                yield column == wanted
