"""What is stored with a table's events, in the same transaction.

Every event comes through here, whether it is played now or loaded from a file.
"""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import TypedDict

from tysiac.app.store.port import ConflictError, Transaction, Write
from tysiac.app.store.rows import NoteRow, SeatRow, TableRow
from tysiac.app.tables import notes
from tysiac.app.tables.mode import Change, Mode
from tysiac.formats.events import SeatMovedEvent, TableEvent
from tysiac.formats.notes import Notes, note_key
from tysiac.table.notes import of_table
from tysiac.table.state import TableState


class Summary(TypedDict):
    """The fields of a `TableRow` that follow its log."""

    started: bool
    deals: int
    scores: list[int]
    winner: int | None
    taken_back: bool


def summary(state: TableState) -> Summary:
    return {
        "started": state.started,
        "deals": len(state.sheet),
        "scores": list(state.game.scores),
        "winner": state.game.winner,
        "taken_back": bool(state.undone),
    }


def writes(
    table_id: str,
    mode: Mode,
    events: Iterable[TableEvent],
    states: Iterable[TableState],
    now: float,
) -> list[Write]:
    """`states` has the state before each event, and then the one after the last.

    They are read once and not kept, since a long game's would not fit in memory.
    """
    noted: Notes = {}
    others: list[Write] = []
    first = last = None
    for event, (before, last) in zip(events, pairwise(states), strict=True):
        first = first or before
        noted |= of_table(table_id, (before, last))
        others += mode.consequences(Change(table_id, event, before, last, now))
        if event["type"] == "seat_moved":
            others.append(partial(_move, table_id=table_id, event=event))
    own: list[Write] = []
    if first and last and (changed := summary(last)) != summary(first):
        own.append(partial(_update, table_id=table_id, changes={**changed, "updated": now}))
    if first and last and len(last.sheet) < len(first.sheet):
        own.append(partial(_forget_versions, table_id=table_id))
    if rows := notes.rows(table_id, noted, now):
        own.append(partial(_put, rows=rows))
    return own + others


def _update(db: Transaction, table_id: str, changes: dict[str, object]) -> None:
    db.update(TableRow, changes, id=table_id)


def _forget_versions(db: Transaction, table_id: str) -> None:
    db.delete(NoteRow, key=note_key(table_id, "versions"))


def _put(db: Transaction, rows: list[NoteRow]) -> None:
    db.put(*rows)


def _move(db: Transaction, table_id: str, event: SeatMovedEvent) -> None:
    held = {"table_id": table_id, "seat": event["seat"], "player_id": event["player"]}
    if not db.update(SeatRow, {"player_id": event["to"], "hidden": False}, **held):
        raise ConflictError
