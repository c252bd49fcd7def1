"""The rows that change with a table's events, in the same transaction.

This is the one place where the app learns that a deal or a game has ended, or a seat changed hands.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from tysiac.app.games import records
from tysiac.app.ports import Ports
from tysiac.app.practice import five_tables
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.store.rows import LinkRow, PlayerRow, SeatRow, TableRow
from tysiac.app.tables import create, notes, stored
from tysiac.app.tables.log import Write
from tysiac.formats.events import JoinEvent, LeaveEvent, SeatMovedEvent, TableEvent
from tysiac.record import dumps
from tysiac.table.notes import of_table
from tysiac.table.state import TableState


def writes(
    ports: Ports, table_id: str, events: Sequence[TableEvent], states: Sequence[TableState]
) -> Iterator[Write]:
    """`states` has the state before each event, and then the one after the last."""
    now = ports.clock.time()
    if (digest := create.digest(states[-1])) != create.digest(states[0]):
        yield lambda db: db.update(TableRow, {**digest, "updated": now}, id=table_id)
    if ended := notes.rows(table_id, of_table(table_id, states), now):
        yield lambda db: db.put(*ended)
    if states[-1].terms.mode.in_five and len(states[-1].sheet) > len(states[0].sheet):
        yield lambda db: five_tables.deal_ended(db, table_id, states[-2], states[-1])
    for event, state in zip(events, states, strict=False):
        match event["type"]:
            case "join":
                yield partial(_sit, table_id=table_id, event=event)
            case "leave" | "free_seat":
                yield partial(_get_up, table_id=table_id, event=event, state=state, now=now)
            case "seat_moved":
                yield partial(_move, table_id=table_id, event=event)
            case "cancel_invitation":
                yield partial(_cancel_invitations, table_id=table_id)
            case "rematch":
                yield partial(create.rematch, ports=ports, old_id=table_id, old=state, event=event)


def _sit(db: Transaction, table_id: str, event: JoinEvent) -> None:
    if stored.seat_of(db, table_id, event["player"]) is not None:
        raise ConflictError
    db.add(SeatRow(table_id, event["seat"], event["player"], event["name"]))
    db.update(PlayerRow, {"name": event["name"]}, id=event["player"])
    # A link made for whoever sat here before must not take the seat from its new owner.
    db.delete(LinkRow, table_id=table_id, seat=event["seat"])


def _get_up(
    db: Transaction, table_id: str, event: LeaveEvent, state: TableState, now: float
) -> None:
    """Free the seat, and leave its player the finished deals as a record."""
    seat, player = event["seat"], event["player"]
    if not db.delete(SeatRow, table_id=table_id, seat=seat, player_id=player):
        raise ConflictError
    if len(state.sheet) >= state.seats[seat].since:
        title = records.title_at_table(state, seat)
        records.add(db, player, seat, title, dumps(state.finished), now)


def _cancel_invitations(db: Transaction, table_id: str) -> None:
    db.update(LinkRow, {"kind": "cancelled"}, table_id=table_id, kind="invitation")


def _move(db: Transaction, table_id: str, event: SeatMovedEvent) -> None:
    held = {"table_id": table_id, "seat": event["seat"], "player_id": event["player"]}
    if not db.update(SeatRow, {"player_id": event["to"], "hidden": False}, **held):
        raise ConflictError
