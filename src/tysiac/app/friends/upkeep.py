"""What a table of friends does by itself, so that nobody waits for someone who has gone."""

from tysiac.table import actions, seating
from tysiac.table.actions import Events
from tysiac.table.presence import Absences
from tysiac.table.state import TableState
from tysiac.table.timing import Timing


def due(state: TableState, absences: Absences, timing: Timing) -> Events:
    """The next thing to do, if there is one."""
    if state.asking and state.people <= state.asking.agreed:
        return [actions.granting(state, state.asking)]
    if state.game.winner is None:
        return _for_host(state, absences, timing) or _for_latecomers(state, absences, timing)
    return _for_latecomers(state, absences, timing) or _for_rematch(state, absences, timing)


def deserted(state: TableState, absences: Absences, timing: Timing) -> bool:
    return all(_away(absences, seat) >= timing.absent for seat in state.humans)


def _away(absences: Absences, seat: int) -> float:
    return absences.now - absences.seats.get(seat, absences.now)


def _for_host(state: TableState, absences: Absences, timing: Timing) -> Events:
    able = absences.here & state.people
    if state.maker in able:
        return [] if state.host == state.maker else [{"type": "host", "seat": state.maker}]
    # Another process may have seen the new host arrive before this one has heard of it.
    away = min(_away(absences, state.host), absences.now - state.host_since)
    patience = timing.absent if state.started else timing.inviting
    gone = away >= patience or state.host not in state.people
    return [{"type": "host", "seat": min(able)}] if gone and able else []


def _for_latecomers(state: TableState, absences: Absences, timing: Timing) -> Events:
    for player, late in state.latecomers_who("promised").items():
        if state.game.winner is not None:
            return [seating.lapsing(player, late)]
        if state.between_deals and late.seat is not None:
            return [seating.sitting(player, late.name, late.seat)]
    return [
        seating.lapsing(player, late)
        for player, late in state.latecomers_who("waiting").items()
        if not state.open_seats or absences.now - absences.latecomers[player] >= timing.latecomer
    ]


def _for_rematch(state: TableState, absences: Absences, timing: Timing) -> Events:
    return [
        {"type": "again", "seat": seat, "agree": False, "lapsed": True}
        for seat, agreed in state.again.items()
        if agreed and not state.rematch and _away(absences, seat) >= timing.absent
    ]
