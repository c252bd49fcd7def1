"""Finds the latest games, lists records and counts results, without reading years of them.

Each table is in the database's index by its kind and time, and has a row under its beginning. Each
record's title is a row of its own. Each result against an opponent is an empty row, which the
database counts. An earlier release wrote none of these, so everything is read until a query that
may write has read every table. It adds them, and a mark that says so.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from tysiac.app.store.memory import Key
from tysiac.app.store.port import Above, Results
from tysiac.app.store.rows import ImportRow, ImportTitleRow, Row, SeatRow, TableRow, played_against
from tysiac.device.spans import BEGUN, TITLES, Span, latest_tables, written
from tysiac.device.tries import Tries
from tysiac.formats.structs import encode

_MARK = Span("indexed", ("tables",), counted=True)
_RESULTS = "results"
# For more tables than this, one long read of seats is quicker than many short ones.
_MANY = 1000

Writes = list[dict[str, object]]
Games = list[tuple[int, TableRow]]


class IndexedTries(Tries):
    """When nothing is being saved, the index lacks what has changed since, and is not used."""

    def games_of(self, player: str, limit: int, /, **where: object) -> Games:
        most = limit
        while True:
            tables, more = self._latest(most, where)
            games = self._seated(player, tables)
            if len(games) >= limit or not more or self.waiting():
                return games[:limit]
            most *= 4

    def results_of(self, player: str, kinds: list[str], opponents: Sequence[str]) -> Results:
        if self._writing or not self._is_indexed():
            return super().results_of(player, kinds, opponents)
        results = Results()
        for kind, opponent, won in product(kinds, opponents, (False, True)):
            span = Span(_RESULTS, (player, kind, opponent, int(won)), counted=True)
            results[opponent, won] += sum(self._read(span))
        return +results

    def _latest(self, most: int, where: Mapping[str, object]) -> tuple[list[TableRow], bool]:
        """At most so many, and whether there may be more."""
        saved, ends = [], []
        for span in self._spans(TableRow, where):
            saved += (run := self._read(span._replace(most=most) if span.indexed else span))
            if span.indexed and len(run) == most:
                ends.append(_age(run[-1]))
        tables = sorted(self._among(TableRow, saved, where), key=_age)
        # Past the end of a run that was cut short, tables may be missing.
        sure = [table for table in tables if not ends or _age(table) <= min(ends)]
        return sure[:most], bool(ends or sure[most:])

    def _seated(self, player: str, tables: list[TableRow]) -> Games:
        among = {"table_id": [table.id for table in tables]} if len(tables) <= _MANY else {}
        found = self.find(SeatRow, **among, player_id=player, hidden=False)
        seats: dict[str, list[int]] = {}
        for each in found:
            seats.setdefault(each.table_id, []).append(each.seat)
        return [(seat, table) for table in tables for seat in seats.get(table.id, ())]

    def update(self, kind: type[Row], changes: Mapping[str, object], /, **where: object) -> int:
        return super().update(ImportRow if kind is ImportTitleRow else kind, changes, **where)

    def _spans(self, kind: type[Row], where: Mapping[str, object]) -> Iterable[Span]:
        plain = super()._spans(kind, where)
        if kind is ImportTitleRow and "record" not in where and self._is_indexed():
            return [span._replace(table=TITLES) for span in plain]
        if kind is TableRow and isinstance(at := where.get("created"), list) and self._is_indexed():
            ids = (each for moment in at for each in self._read(Span(BEGUN, (moment,))))
            return [Span(TableRow.table, (each,)) for each in dict.fromkeys(ids)]
        runs = latest_tables(where) if kind is TableRow else None
        return runs if runs is not None and self._is_indexed() else plain

    def _is_indexed(self) -> bool:
        """It is taken to be, until the mark has been looked for."""
        return self._saving and self._read(_MARK) != [0]

    def _following(self) -> Writes:
        changed = {key[0] for kind in (TableRow, SeatRow) for key in self._changes[kind.table]}
        records = self._changes[ImportRow.table]
        if (changed or records) and self._is_indexed():
            titles = [_title(key, row) for key, row in records.items()]
            results = _replacing(self._saved_results(changed), self._results(changed))
            return titles + results + self._begun_or_deleted()
        if self._loaded.get(_MARK) == [0] and Span(TableRow.table) in self._loaded:
            return self._everything()
        return []

    def _begun_or_deleted(self) -> Writes:
        rows = []
        for key, table in self._changes[TableRow.table].items():
            saved = self._read(Span(TableRow.table, key))
            if table is None:
                rows += [{"key": _begun(each)["key"]} for each in saved]
            elif not saved and isinstance(table, TableRow):
                rows.append(_begun(table))
        return rows

    def _everything(self) -> Writes:
        """Someone who has only looked around still has nothing stored."""
        tables = self.find(TableRow)
        rows = [written(TableRow.table, (table.id,), table) for table in tables]
        rows += map(_begun, tables)
        rows += [_title((record.id,), record) for record in self.find(ImportRow)]
        keys = {(_MARK.table, *_MARK.start), *_results(tables, self.find(SeatRow))}
        return rows + _replacing(set(), keys) if rows else []

    def _saved_results(self, ids: Iterable[object]) -> set[Key]:
        tables = [row for each in ids for row in self._read(Span(TableRow.table, (each,)))]
        won = [table.id for table in tables if table.winner is not None]
        return _results(
            tables, (s for each in won for s in self._read(Span(SeatRow.table, (each,))))
        )

    def _results(self, ids: Iterable[object]) -> set[Key]:
        tables = self.find(TableRow, id=list(ids), winner=Above(-1))
        return _results(tables, self.find(SeatRow, table_id=[table.id for table in tables]))


def _title(key: Key, record: Row | None) -> dict[str, object]:
    title = record and ImportTitleRow(*(getattr(record, name) for name in ImportTitleRow.columns))
    return written(TITLES, key, title)


def _begun(table: TableRow) -> dict[str, object]:
    return {"key": (BEGUN, table.created, table.id), "value": {"row": encode(table.id)}}


def _age(table: TableRow) -> tuple[float, str]:
    return -table.updated, table.id


def _results(tables: Iterable[TableRow], seats: Iterable[SeatRow]) -> set[Key]:
    finished = {table.id: table for table in tables if table.winner is not None}
    return {
        (_RESULTS, seat.player_id, table.kind, opponent, int(table.winner == seat.seat), table.id)
        for seat in seats
        if not seat.hidden and (table := finished.get(seat.table_id))
        for opponent in played_against(table.opponents, table.level)
    }


def _replacing(old: set[Key], new: set[Key]) -> Writes:
    """Deleting a game adds nothing, so it works when the disk is full."""
    deleted: Writes = [{"key": key} for key in old - new]
    return deleted + [{"key": key, "value": {"row": "{}"}} for key in new - old]
