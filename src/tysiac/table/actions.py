"""What a seat may do in a game: each action checks a state, and returns the events to store."""

from collections.abc import Callable, Sequence

from tysiac.cards import Card, cards_text
from tysiac.deal import Deal
from tysiac.formats import results
from tysiac.formats.events import (
    DealEvent,
    MoveEvent,
    PlayOutEvent,
    TableEvent,
    TakeBackEvent,
    WholeDealEvent,
)
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.refusals import IllegalMove, Refusal
from tysiac.table import decided
from tysiac.table.state import Asking, TableState

Events = list[TableEvent]
Deck = Sequence[Card | str] | str
Shuffle = Callable[[int], Deck]
"""Gives the cards of a table's deal, counted from 0."""


def dealing(cards: Deck) -> DealEvent:
    return {"type": "deal", "cards": cards if isinstance(cards, str) else " ".join(map(str, cards))}


def next_deal(state: TableState, shuffle: Shuffle) -> DealEvent:
    return dealing(shuffle(len(state.game.deals)))


def start(state: TableState, seat: int, shuffle: Shuffle) -> Events:
    check_host(state, seat)
    return [] if state.started else [next_deal(state, shuffle)]


def move(state: TableState, seat: int, revision: int, text: str, *, auto: bool) -> Events:
    """A person's move, which also takes their seat back from a stand-in."""
    _check_turn(state, seat, revision)
    if auto and state.asking:
        raise Refusal("stale")  # A card that plays itself must not answer for its player.
    moved = moving(state.game, Move.parse(text))
    return [*back(state, seat), *_playing_on(state, seat, revision), moved]


def _playing_on(state: TableState, seat: int, revision: int) -> Events:
    """To play on is to refuse a take-back, unless the player had yet to see the request."""
    if state.asking is None:
        return []
    return [{"type": "declined", "seat": seat, "lapsed": revision < state.asking.revision}]


def moving(game: Game, chosen: Move) -> MoveEvent:
    event: MoveEvent = {"type": "move", "move": str(chosen), "ply": len(game.deals[-1].history)}
    if result := game.play(chosen).deals[-1].result:
        event["result"] = results.stored(result)
    return event


def moves_of(finished: Deal) -> list[MoveEvent]:
    assert finished.result is not None
    events: list[MoveEvent] = [
        {"type": "move", "move": str(move), "ply": ply}
        for ply, (_, move) in enumerate(finished.history)
    ]
    events[-1]["result"] = results.stored(finished.result)
    return events


def whole(finished: Deal) -> WholeDealEvent:
    assert finished.result is not None
    return {
        "type": "whole_deal",
        "cards": cards_text(finished.cards),
        "moves": [str(move) for _, move in finished.history],
        "result": results.stored(finished.result),
    }


def play_out(state: TableState, seat: int, revision: int, *, settled: bool) -> Events:
    """End a settled deal at once. If only the contract is decided, the computer takes the cards."""
    _check_turn(state, seat, revision)
    if not settled:
        if not decided.may_finish(state.game.view(seat)):
            raise Refusal("still_open")
        return [*back(state, seat), {"type": "finish", "seat": seat}]
    deal = state.game.deals[-1]
    ply = len(deal.history)
    while deal.turn is not None:
        deal = deal.play(deal.legal_moves[0])
    event = playing_out(deal, ply)
    event["seat"] = seat
    return [*_playing_on(state, seat, revision), event]


def playing_out(finished: Deal, ply: int) -> PlayOutEvent:
    assert finished.result is not None
    moves, result = [str(move) for _, move in finished.history[ply:]], finished.result
    return {"type": "play_out", "ply": ply, "moves": moves, "result": results.stored(result)}


def confirm(state: TableState, seat: int, revision: int, shuffle: Shuffle) -> Events:
    check_revision(state, revision)
    if not state.between_deals:
        raise Refusal("not_now")
    events = back(state, seat)
    if state.people <= state.confirmed | {seat}:
        return [*events, next_deal(state, shuffle)]
    return events if seat in state.confirmed else [*events, {"type": "confirm", "seat": seat}]


def take_back_point(state: TableState, seat: int) -> int | None:
    """How many of the deal's moves a take-back by this seat would keep, if it may have one."""
    if not state.terms.take_backs or state.asking or state.game.winner is not None:
        return None
    if len(state.game.deals) <= state.guided_deals:
        return None
    if state.several_people and state.game.turn is None:
        return None  # Everyone has seen the hands.
    if seat in state.finishing and state.finishing[seat] == len(state.game.deals[-1].history):
        return None  # Until the computer has played, it would take back the card before.
    return last_decision(state, seat)


def take_back(state: TableState, seat: int, revision: int) -> Events:
    check_revision(state, revision)
    ply = take_back_point(state, seat)
    if ply is None:
        raise Refusal("no_take_back")
    if state.several_people and not state.people <= {seat}:
        return [{"type": "ask", "seat": seat}]
    return [{"type": "take_back", "seat": seat, "ply": ply}]


def answer(state: TableState, seat: int, revision: int, *, agree: bool) -> Events:
    asking = state.asking
    if asking is None or revision < asking.revision:  # It answers an earlier request.
        raise Refusal("stale")
    if not agree:
        return [{"type": "declined", "seat": seat}]
    if state.people <= asking.agreed | {seat}:
        return [granting(state, asking)]
    return [] if seat in asking.agreed else [{"type": "agree", "seat": seat}]


def granting(state: TableState, asking: Asking) -> TakeBackEvent:
    return {"type": "take_back", "seat": asking.seat, "ply": last_decision(state, asking.seat) or 0}


def stand_in(
    state: TableState, seat: int, absent: int, patience: Callable[[int], float | None]
) -> Events:
    """`patience` says how much longer a seat must be waited for, or None if nobody is waiting."""
    if absent == seat or absent not in state.people:
        raise Refusal("not_now")
    if patience(absent) != 0:
        raise Refusal("too_soon")
    return [*back(state, seat), {"type": "stand_in", "seat": absent}]


def back(state: TableState, seat: int) -> Events:
    return [{"type": "back", "seat": seat}] if state.seats[seat].stand_in else []


def last_decision(state: TableState, seat: int) -> int | None:
    return next((ply for who, ply in reversed(state.decisions) if who == seat), None)


def check_host(state: TableState, seat: int) -> None:
    if seat != state.host:
        raise Refusal("not_host")


def check_revision(state: TableState, revision: int) -> None:
    if not state.position <= revision <= state.revision:
        raise Refusal("stale")


def _check_turn(state: TableState, seat: int, revision: int) -> None:
    check_revision(state, revision)
    if state.game.turn != seat:
        raise IllegalMove("no_deal" if state.game.turn is None else "not_your_turn")
    if seat in state.finishing:
        raise Refusal("stale")
