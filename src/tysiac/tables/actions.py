"""What a seat may do to a table: each action checks a state, and returns the events to store."""

from collections.abc import Callable

from tysiac.game import Game
from tysiac.moves import Move
from tysiac.refusals import IllegalMove
from tysiac.tables import results
from tysiac.tables.refusal import Refusal
from tysiac.tables.state import HOST, Event, State

Dealer = Callable[[State], Event]
"""Makes the event that starts a table's next deal."""


def join(state: State, name: str) -> list[Event]:
    free = [number for number, seat in enumerate(state.seats) if not seat.human]
    if state.started or not free:
        raise Refusal("table_full")
    if any(seat.name and seat.name.casefold() == name.casefold() for seat in state.seats):
        raise Refusal("name_taken")
    return [{"type": "join", "seat": free[0], "name": name}]


def start(state: State, seat: int, deal: Dealer) -> list[Event]:
    if seat != HOST:
        raise Refusal("not_host")
    return [] if state.started else [deal(state)]


def move(state: State, seat: int, revision: int, text: str) -> list[Event]:
    """A person's move, which also takes their seat back from a stand-in."""
    _check_turn(state, seat, revision)
    return [*back(state, seat), move_event(state.game, Move.parse(text))]


def move_event(game: Game, chosen: Move) -> Event:
    after = game.play(chosen)
    return {"type": "move", "move": str(chosen), **_outcome(game, after)}


def play_out(state: State, seat: int, revision: int, *, settled: bool) -> list[Event]:
    _check_turn(state, seat, revision)
    if not settled:
        raise Refusal("still_open")
    game, moves = state.game, []
    while game.turn is not None:
        moves.append(game.legal_moves[0])
        game = game.play(moves[-1])
    played = {"type": "play_out", "seat": seat, "moves": list(map(str, moves))}
    return [played | _outcome(state.game, game)]


def confirm(state: State, seat: int, revision: int, deal: Dealer) -> list[Event]:
    _check_revision(state, revision)
    if not state.between_deals:
        raise Refusal("not_now")
    events = back(state, seat)
    if state.people <= state.confirmed | {seat}:
        return [*events, deal(state)]
    return events if seat in state.confirmed else [*events, {"type": "confirm", "seat": seat}]


def take_back_point(state: State, seat: int) -> int | None:
    """How many of the deal's moves a take-back by this seat would keep, if it may have one."""
    if not state.terms.take_backs or state.asking or state.game.winner is not None:
        return None
    if state.shared and state.game.turn is None:
        return None  # Everyone has seen the hands.
    return _last_decision(state, seat)


def take_back(state: State, seat: int, revision: int) -> list[Event]:
    _check_revision(state, revision)
    ply = take_back_point(state, seat)
    if ply is None:
        raise Refusal("no_take_back")
    if state.shared and not state.people <= {seat}:
        return [{"type": "ask", "seat": seat}]
    return [{"type": "take_back", "seat": seat, "ply": ply}]


def answer(state: State, seat: int, revision: int, *, agree: bool) -> list[Event]:
    asking = state.asking
    if asking is None or revision < asking.revision:  # It answers an earlier request.
        raise Refusal("stale")
    if not agree:
        return [{"type": "declined", "seat": seat}]
    if state.people <= asking.agreed | {seat}:
        ply = _last_decision(state, asking.seat)
        return [{"type": "take_back", "seat": asking.seat, "ply": ply}]
    return [] if seat in asking.agreed else [{"type": "agree", "seat": seat}]


def stand_in(
    state: State, seat: int, absent: int, patience: Callable[[int], float | None]
) -> list[Event]:
    """`patience` says how much longer a seat must be waited for, or None if nobody is waiting."""
    if absent == seat or absent not in state.people:
        raise Refusal("not_now")
    if patience(absent) != 0:
        raise Refusal("too_soon")
    return [*back(state, seat), {"type": "stand_in", "seat": absent}]


def back(state: State, seat: int) -> list[Event]:
    return [{"type": "back", "seat": seat}] if state.seats[seat].stand_in else []


def _last_decision(state: State, seat: int) -> int | None:
    return next((ply for who, ply in reversed(state.decisions) if who == seat), None)


def _outcome(before: Game, after: Game) -> Event:
    result, ply = after.deals[-1].result, len(before.deals[-1].history)
    return {"ply": ply} if result is None else {"ply": ply, "result": results.stored(result)}


def _check_revision(state: State, revision: int) -> None:
    if not state.position <= revision <= state.revision:
        raise Refusal("stale")


def _check_turn(state: State, seat: int, revision: int) -> None:
    _check_revision(state, revision)
    if state.game.turn != seat:
        raise IllegalMove("no_deal" if state.game.turn is None else "not_your_turn")
