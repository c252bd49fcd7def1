"""Finds the latest games, and counts the results, without reading years of tables.

Each table is in the database's index by its kind and time. Each result against an opponent is an
empty row, which the database counts. An earlier release wrote neither, so every table is read, until
a query that has done so and may write adds them, with a mark that says so.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from tysiac.app.store.memory import Key
from tysiac.app.store.port import Results
from tysiac.app.store.rows import Row, SeatRow, TableRow, played_against
from tysiac.device.spans import Span, latest_tables, written
from tysiac.device.tries import Tries

_MARK = Span("indexed", ("tables",), counted=True)
_RESULTS = "results"
# For more tables than this, one long read of seats is quicker than many short ones.
_MANY = 1000

Games = list[tuple[int, TableRow]]


class IndexedTries(Tries):
    """When nothing is being saved, the index lacks what has changed since, and is not used."""

    def games_of(self, player: str, limit: int, /, **where: object) -> Games:
        most = limit
        while True:
            tables, more = self._latest(most, where)
            games = self._seated(player, tables)
            if len(games) >= limit or not more or self._stops_short():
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

    def _spans(self, kind: type[Row], where: Mapping[str, object]) -> Iterable[Span]:
        runs = latest_tables(where) if kind is TableRow else None
        return runs if runs is not None and self._is_indexed() else super()._spans(kind, where)

    def _is_indexed(self) -> bool:
        """It is taken to be, until the mark has been looked for."""
        return self._saving and self._read(_MARK) != [0]

    def _following(self) -> list[dict[str, object]]:
        changed = {key[0] for kind in (TableRow, SeatRow) for key in self._changes[kind.table]}
        if not changed and _MARK not in self._loaded:
            return []
        if self._is_indexed():
            tables = [row for each in changed for row in self._read(Span(TableRow.table, (each,)))]
            won = [table.id for table in tables if table.winner is not None]
            seats = [row for each in won for row in self._read(Span(SeatRow.table, (each,)))]
            return _replacing(_results(tables, seats), self._results_now(list(changed)))
        if Span(TableRow.table) not in self._loaded or not (tables := self.find(TableRow)):
            return []
        rewritten = [written(TableRow.table, (table.id,), table) for table in tables]
        mark = (_MARK.table, *_MARK.start)
        return rewritten + _replacing(set(), {mark, *_results(tables, self.find(SeatRow))})

    def _results_now(self, ids: list[object]) -> set[Key]:
        tables = [table for table in self.find(TableRow, id=ids) if table.winner is not None]
        return _results(tables, self.find(SeatRow, table_id=[table.id for table in tables]))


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


def _replacing(old: set[Key], new: set[Key]) -> list[dict[str, object]]:
    """Deleting a game adds nothing, so it works when the disk is full."""
    added: list[dict[str, object]] = [{"key": key, "value": {"row": "{}"}} for key in new - old]
    return [*added, *({"key": key} for key in old - new)]
