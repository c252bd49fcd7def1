"""How seats change hands: each action checks a state, and returns the events to store."""

from tysiac.formats.events import JoinEvent, LeaveEvent, WithdrawEvent
from tysiac.refusals import Refusal
from tysiac.table.actions import Events, check_host
from tysiac.table.state import Latecomer, TableState

MOST_WAITING = 4


def join(state: TableState, player: str, name: str) -> Events:
    """Take an empty seat, or ask the host for one."""
    asking = state.latecomers_who("waiting", "promised")
    if player in asking:
        return []
    if player in state.kept_out:
        raise Refusal("friends.kept_out")
    if not state.open_seats:
        raise Refusal("table_full")
    if not state.may_ask(player):
        raise Refusal("friends.late.refused")
    taken = [*(late.name for late in asking.values()), *filter(None, state.names)]
    if name.casefold() in map(str.casefold, taken):
        raise Refusal("name_taken")
    if not state.by_request:
        return [sitting(player, name, state.open_seats[0])]
    if len(asking) >= MOST_WAITING:
        raise Refusal("friends.late.too_many")
    return [{"type": "ask_seat", "player": player, "name": name}]


def sitting(player: str, name: str, seat: int) -> JoinEvent:
    return {"type": "join", "seat": seat, "name": name, "player": player}


def withdraw(state: TableState, player: str) -> Events:
    late = state.latecomers_who("waiting", "promised").get(player)
    return [{"type": "withdraw", "player": player, "name": late.name}] if late else []


def lapsing(player: str, late: Latecomer) -> WithdrawEvent:
    return {"type": "withdraw", "player": player, "name": late.name, "lapsed": True}


def admit(state: TableState, seat: int, name: str, place: int | None) -> Events:
    """The host gives a latecomer a seat, or with no `place` turns them away."""
    check_host(state, seat)
    waiting = state.latecomers_who("waiting")
    player = next((player for player, late in waiting.items() if late.name == name), None)
    if player is None:
        raise Refusal("stale")
    if place is None:
        return [{"type": "refuse_seat", "player": player}]
    if place not in state.open_seats:
        raise Refusal("not_now")
    if state.game.turn is None:
        return [sitting(player, name, place)]
    return [{"type": "promise_seat", "player": player, "name": name, "seat": place}]


def leave(state: TableState, seat: int, leaver: int, player: str) -> Events:
    """A person gets up, or the host frees a guest's seat. `player` is who holds it."""
    if leaver != seat:
        _check_guest(state, seat, leaver)
    if not state.several_people or state.game.winner is not None:
        raise Refusal("not_now")
    event: LeaveEvent = {
        "type": "leave" if leaver == seat else "free_seat",
        "seat": leaver,
        "name": state.seats[leaver].name,
        "player": player,
    }
    if state.asking and state.asking.seat != leaver:
        event["request_stands"] = True
    if leaver not in (state.host, state.maker):
        return [event]
    in_line = (state.host, state.maker, *sorted(state.people), *state.humans)
    heir = next(other for other in in_line if other != leaver)
    return [{"type": "host", "seat": heir, "for_good": leaver == state.maker}, event]


def reissue(state: TableState, seat: int, guest: int) -> Events:
    """The host makes a link to a guest's seat, and everyone is told."""
    _check_guest(state, seat, guest)
    if state.rematch and state.again.get(guest):
        raise Refusal("not_now")  # That is for the rematch's host, where everyone would be told.
    return [{"type": "notice", "seat": guest}]


def _check_guest(state: TableState, seat: int, guest: int) -> None:
    """Whoever stands in as host must not take the table from its maker."""
    check_host(state, seat)
    if guest not in state.humans or guest == state.maker or state.shared_phone:
        raise Refusal("not_now")


def cancel_invitation(state: TableState, seat: int) -> Events:
    check_host(state, seat)
    return [{"type": "cancel_invitation"}]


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
