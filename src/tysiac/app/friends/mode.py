"""The table of a game with friends."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from tysiac.app.friends import upkeep
from tysiac.app.games import records
from tysiac.app.store.port import Below, ConflictError, Transaction, Write
from tysiac.app.store.rows import LinkRow, PlayerRow, SeatRow
from tysiac.app.tables import stored
from tysiac.app.tables.mode import Change, Mode
from tysiac.formats.events import JoinEvent, LeaveEvent
from tysiac.record import dumps
from tysiac.table.actions import Events, Shuffle
from tysiac.table.presence import Absences
from tysiac.table.state import TableState
from tysiac.table.timing import Timing


class Friends(Mode):
    """It waits for guests until its host deals, and is deleted if that never happens."""

    kind = "friends"
    with_friends = True

    def opening(self, _shuffle: Shuffle) -> Events:
        return []

    def consequences(self, change: Change) -> Iterator[Write]:
        table_id, event, before, _, now = change
        match event["type"]:
            case "join":
                yield partial(_sit, table_id=table_id, event=event)
            case "leave" | "free_seat":
                yield partial(_get_up, table_id=table_id, event=event, state=before, now=now)
            case "cancel_invitation":
                yield partial(_cancel_invitations, table_id=table_id)

    def upkeep(self, state: TableState, away: Callable[[], Absences], timing: Timing) -> Events:
        return upkeep.due(state, away(), timing)

    @classmethod
    def expired(cls, long_ago: Below) -> Mapping[str, object]:
        return {"started": False, "created": long_ago}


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
        game, title = state.finished, records.title_at_table(state, seat)
        records.add_once(db, player, seat, records.prepared(game, dumps(game), title), now)


def _cancel_invitations(db: Transaction, table_id: str) -> None:
    db.update(LinkRow, {"kind": "cancelled"}, table_id=table_id, kind="invitation")
