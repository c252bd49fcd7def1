"""Whether a seat's player is there, and how long until the computer may stand in."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from tysiac.protocol.messages import Presence
from tysiac.table.state import TableState


class Absences(NamedTuple):
    """Who is there, as one process sees it."""

    now: float
    here: Set[int]
    """The seats that are connected to this process."""
    seats: Mapping[int, float]
    """Since when each absent person has been away."""
    latecomers: Mapping[str, float]
    """When each one who waits last looked at the invitation."""


def presence(
    state: TableState, seat: int, away_since: float | None, now: float, patience: float
) -> Presence:
    if not state.several_people or not state.seats[seat].human:
        return {"state": "here", "stand_in_after": None}
    away = away_since is not None
    if state.seats[seat].stand_in:
        return {"state": "away" if away else "idle", "stand_in_after": None}
    silent = [] if away_since is None else [away_since]
    if state.game.turn == seat and not state.asking:
        silent.append(state.waiting_since)
    playing = state.started and state.game.winner is None
    wait = seconds_left(min(silent) + patience - now) if silent and playing else None
    return {"state": "away" if away else "idle" if wait == 0 else "here", "stand_in_after": wait}


def seconds_left(left: float) -> float:
    """Rounded up to a tenth, so that a wait reads 0 only when it is over."""
    return max(0, round(left + 0.049, 1))
