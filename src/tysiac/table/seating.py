"""How seats change hands: each action checks a state, and returns the events to store."""

from tysiac.protocol.refusal import Refusal
from tysiac.table.actions import Events, check_host
from tysiac.table.state import TableState

MOST_WAITING = 4


def join(state: TableState, player: str, name: str) -> Events:
    """Take an empty seat or, once the game has begun, ask the host for a computer's."""
    if not state.open_seats:
        raise Refusal("table_full")
    if (asked := state.latecomers.get(player)) is not None:
        if asked.refused:
            raise Refusal("friends.late.refused")
        return []
    taken = [*(late.name for late in state.waiting.values()), *filter(None, state.names)]
    if name.casefold() in map(str.casefold, taken):
        raise Refusal("name_taken")
    if not state.started:
        return [{"type": "join", "seat": state.open_seats[0], "name": name, "player": player}]
    if len(state.waiting) >= MOST_WAITING:
        raise Refusal("table_full")
    return [{"type": "ask_seat", "player": player, "name": name}]


def admit(state: TableState, seat: int, name: str, place: int | None) -> Events:
    """The host gives a latecomer a computer's seat, or with no `place` turns them away."""
    check_host(state, seat)
    player = next((player for player, late in state.waiting.items() if late.name == name), None)
    if player is None:
        raise Refusal("stale")
    if place is None:
        return [{"type": "refuse_seat", "player": player}]
    if not state.between_deals or place not in state.open_seats:
        raise Refusal("not_now")
    return [{"type": "join", "seat": place, "name": name, "player": player}]


def leave(state: TableState, seat: int, leaver: int, player: str) -> Events:
    """A guest gets up, or the host frees their seat. `player` is who holds it."""
    if leaver != seat:
        check_host(state, seat)
    if leaver == state.host or leaver not in state.humans or state.game.winner is not None:
        raise Refusal("not_now")
    name = state.seats[leaver].name
    if leaver == seat:
        return [{"type": "leave", "seat": leaver, "name": name, "player": player}]
    return [{"type": "free_seat", "seat": leaver, "name": name, "player": player}]


def reissue(state: TableState, seat: int, guest: int) -> Events:
    """The host makes a link to a guest's seat, and everyone is told."""
    check_host(state, seat)
    if guest not in state.humans:
        raise Refusal("bad_request")
    return [{"type": "notice", "seat": guest}]


def rematch(state: TableState, seat: int, table_id: str, *, agree: bool, now: bool) -> Events:
    """Answer for one seat. The game begins when all have agreed, or `now` without the others."""
    if state.game.winner is None:
        raise Refusal("not_now")
    if state.rematch:
        if agree and not state.again.get(seat):
            raise Refusal("friends.again.missed")
        return []
    answers = {**state.again, seat: agree}
    events: Events = []
    if answers != state.again:
        events.append({"type": "again", "seat": seat, "agree": agree})
    if agree and (now or all(answers.get(other) for other in state.humans)):
        seats = sorted(other for other, agreed in answers.items() if agreed)
        events.append({"type": "rematch", "table": table_id, "seats": seats})
    return events
