"""A table's rows: reading its state from them, and finding who sits where."""

import json
from operator import attrgetter

from tysiac.app.ports import Ports
from tysiac.app.store.port import Above, Transaction
from tysiac.app.store.rows import EventRow, SeatRow, TableRow
from tysiac.app.tables.mode import mode_of
from tysiac.formats.events import Entry
from tysiac.formats.structs import encode
from tysiac.game import Game
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.table import replay
from tysiac.table.state import TableState, Terms


def closed(cause: str = "deleted") -> Refusal:
    """Why a player no longer has a table: it is deleted, or an event of this type took the seat."""
    return Refusal(f"friends.closed.{cause}")


def table_row(db: Transaction, table_id: str) -> TableRow:
    row = db.first(TableRow, id=table_id)
    if row is None:
        raise closed()
    return row


def first_state(db: Transaction, ports: Ports, table_id: str) -> TableState:
    row = table_row(db, table_id)
    seed = ports.decks.seed() if row.seed is None else row.seed  # The first release kept none.
    terms = Terms(row.level, row.hints, row.take_backs, seed, tuple(row.opponents or ()))
    game = Game(Rules.from_options(row.rules), row.first_dealer, row.first_scores)
    return mode_of(row).first_state(terms, game)


def load(db: Transaction, ports: Ports, table_id: str) -> TableState:
    timed = (Entry(n, ports.clock.monotonic_of(at), x) for n, at, x in entries(db, table_id, 0))
    return replay.after_all(first_state(db, ports, table_id), timed)


def entries(db: Transaction, table_id: str, after: int) -> list[Entry]:
    rows = db.find(EventRow, table_id=table_id, revision=Above(after))
    rows.sort(key=attrgetter("revision"))
    events = json.loads(f"[{','.join([row.body for row in rows])}]")
    return [Entry(row.revision, row.at, event) for row, event in zip(rows, events, strict=True)]


def event_row(table_id: str, entry: Entry) -> EventRow:
    return EventRow(table_id, entry.revision, entry.at, encode(entry.event))


def seat_of(db: Transaction, table_id: str, player: str) -> int | None:
    """Two players may have joined their histories, and then have two seats; one counts."""
    seats = db.find(SeatRow, table_id=table_id, player_id=player)
    return min(seats, key=lambda seat: (seat.hidden, seat.seat)).seat if seats else None


def owners(db: Transaction, table_id: str) -> dict[int, str]:
    return {row.seat: row.player_id for row in db.find(SeatRow, table_id=table_id)}
