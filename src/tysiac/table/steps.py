"""What each event does to a table's state."""

from collections.abc import Sequence
from typing import assert_never

from tysiac.deal import Deal
from tysiac.edits import ended_with, replayed, taken_back
from tysiac.formats import results
from tysiac.formats.events import (
    AgainEvent,
    CancelEvent,
    Entry,
    HostEvent,
    JoinEvent,
    LatecomerEvent,
    LeaveEvent,
    MoveEvent,
    PlayOutEvent,
    PromiseEvent,
    RematchEvent,
    SeatEvent,
    SeatMovedEvent,
    WholeDealEvent,
    WithdrawEvent,
)
from tysiac.game import Game, with_deals
from tysiac.protocol.sheet import sheet_row
from tysiac.table.state import Asking, Latecomer, Seat, TableState

_SeatingEvent = (
    JoinEvent | LeaveEvent | HostEvent | CancelEvent | SeatMovedEvent | AgainEvent | RematchEvent
)


def after(state: TableState, entry: Entry, played: Sequence[Deal] = ()) -> TableState:
    """A caller who has the game's deals `played` already spares a whole deal its replay."""
    state, event = state._replace(revision=entry.revision), entry.event
    match event["type"]:
        case "deal":
            state = state._replace(decisions=(), finishing={}, weaker=False)
            return _with_game(state, state.game.deal(event["cards"]), entry.at)
        case "whole_deal":
            return _after_whole_deal(state, event, entry.at, played)
        case "move":
            game = _played(state.game, event, [event["move"]])
            return _with_game(_noting_mover(state, event), game, entry.at)
        case "play_out":
            game = _played(state.game, event, event["moves"])
            return _with_game(_noting_claim(state, event), game, entry.at)
        case "take_back":
            return _taken_back(state, event["ply"], entry.at)
        case "confirm" | "ask" | "agree" | "declined" | "stand_in" | "back" | "notice" | "finish":
            return _after_seat(state, event, entry.at)
        case "ask_seat" | "refuse_seat" | "promise_seat" | "withdraw":
            return _after_latecomer(state, event, entry.at)
    return state if event["type"] == "say" else _after_seating(state, event, entry.at)


def _with_game(state: TableState, game: Game, at: float) -> TableState:
    number, deal = len(game.deals), game.deals[-1]
    sheet = state.sheet if len(state.sheet) < number else state.sheet[: number - 1]
    if deal.result is not None:
        row = sheet_row(number, deal.dealer, deal.result)
        if state.with_friends:
            row["names"] = state.names
        sheet = (*sheet, row)
    return state._replace(
        game=game,
        position=state.revision,
        waiting_since=at,
        sheet=sheet,
        confirmed=frozenset(),
        confirmed_at=None,
        asking=None,
    )


def _after_whole_deal(
    state: TableState, event: WholeDealEvent, at: float, played: Sequence[Deal]
) -> TableState:
    """It leaves no decision to take back."""
    game, number = state.game, len(state.game.deals) + 1
    if played:
        game = with_deals(game, (*game.deals, played[number - 1]))
    else:
        game = _played(game.deal(event["cards"]), event, event["moves"])
    finishing = dict(event.get("finishing", ()))
    state = state._replace(decisions=(), finishing=finishing, weaker=False)
    if finishing:
        made = enumerate(game.deals[-1].history[: event.get("claim")])
        left = {(number, ply) for ply, (seat, _) in made if ply >= finishing.get(seat, ply + 1)}
        state = state._replace(stood_in=state.stood_in | left)
    if "claim" in event:
        state = state._replace(claims={**state.claims, number: event["claim"]})
    if event.get("undone"):
        state = state._replace(undone=state.undone | {number})
    return _with_game(state, game, at)


def _noting_mover(state: TableState, event: MoveEvent) -> TableState:
    game, ply = state.game, event["ply"]
    if "weaker" in event:
        state = state._replace(weaker=True)
    if game.turn is None or not state.seats[game.turn].human:
        return state
    chosen = len(game.legal_moves) > 1
    if state.computer_on_turn:
        state = state._replace(stood_in=state.stood_in | {(len(game.deals), ply)})
        # Leaving the rest to the computer is a choice, which can be taken back like any other.
        chosen = state.finishing.get(game.turn) == ply
    if chosen:
        return state._replace(decisions=(*state.decisions, (game.turn, ply)))
    return state


def _noting_claim(state: TableState, event: PlayOutEvent) -> TableState:
    state = state._replace(claims={**state.claims, len(state.game.deals): event["ply"]})
    if "seat" not in event:
        return state
    return state._replace(decisions=(*state.decisions, (event["seat"], event["ply"])))


def _played(game: Game, event: MoveEvent | PlayOutEvent | WholeDealEvent, moves: list[str]) -> Game:
    # If a fix to the rules forbids a stored move, the deal stops there and the moves after it
    # no longer fit their places. Its stored result still stands, and so does the game.
    *earlier, deal = game.deals
    if event.get("ply", 0) == len(deal.history):
        game = with_deals(game, (*earlier, replayed(deal, moves)))
    return ended_with(game, results.restored(event["result"])) if "result" in event else game


def _taken_back(state: TableState, ply: int, at: float) -> TableState:
    number = len(state.game.deals)
    state = state._replace(
        decisions=tuple(decision for decision in state.decisions if decision[1] < ply),
        finishing={seat: first for seat, first in state.finishing.items() if first < ply},
        undone=state.undone | {number},
        claims={deal: first for deal, first in state.claims.items() if deal < number},
        stood_in=frozenset(move for move in state.stood_in if move < (number, ply)),
    )
    return _with_game(state, taken_back(state.game, ply), at)


def _after_seat(state: TableState, event: SeatEvent, at: float) -> TableState:
    number = event["seat"]
    seat = state.seats[number]
    match event["type"]:
        case "confirm":
            since = state.confirmed_at or at
            return state._replace(confirmed=state.confirmed | {number}, confirmed_at=since)
        case "ask" | "agree":
            asking = state.asking or Asking(number, frozenset(), at, state.revision)
            return state._replace(asking=asking._replace(agreed=asking.agreed | {number}))
        case "declined":
            return state._replace(asking=None, waiting_since=at)
        case "stand_in":
            return _with_seat(state, number, seat._replace(stand_in=True))
        case "back":
            state = state._replace(waiting_since=at) if state.game.turn == number else state
            return _with_seat(state, number, seat._replace(stand_in=False))
        case "notice":
            return _with_seat(state, number, seat._replace(reissued=True))
        case "finish":
            ply = len(state.game.deals[-1].history)
            return state._replace(finishing={**state.finishing, number: ply})


def _after_seating(state: TableState, event: _SeatingEvent, at: float) -> TableState:
    match event["type"]:
        case "join":
            return _joined(state, event, at)
        case "leave" | "free_seat":
            return _left(state, event)
        case "host":
            maker = event["seat"] if event.get("for_good") else state.maker
            return state._replace(host=event["seat"], host_since=at, maker=maker)
        case "cancel_invitation":
            return state._replace(
                cancelled=state.cancelled + 1,
                kept_out=frozenset(),
                latecomers=state.latecomers_who("promised"),
            )
        case "seat_moved":
            gone = {event["player"]: event["type"]} if "player" in event else {}
            return state._replace(departed={**state.departed, **gone})
        case "again":
            again = {**state.again, event["seat"]: event["agree"]}
            if event.get("lapsed"):
                del again[event["seat"]]
            return state._replace(again=again)
        case "rematch":
            agreed = dict.fromkeys(event.get("seats", state.humans), True)
            return state._replace(rematch=event["table"], again={**state.again, **agreed})
    assert_never(event)


def _after_latecomer(
    state: TableState, event: LatecomerEvent | PromiseEvent | WithdrawEvent, at: float
) -> TableState:
    others, player = dict(state.latecomers), event["player"]
    late = (
        Latecomer(event["name"], "waiting", at) if event["type"] == "ask_seat" else others[player]
    )
    others.pop(player, None)  # Whoever asks again goes to the back of the queue.
    match event["type"]:
        case "refuse_seat":
            late = late._replace(status="refused", refused_in=len(state.game.deals))
        case "promise_seat":
            late = late._replace(status="promised", seat=event["seat"])
        case "withdraw":
            if not event.get("lapsed"):
                return state._replace(latecomers=others)
            late = late._replace(status="lapsed")
    return state._replace(latecomers={**others, player: late})


def _joined(state: TableState, event: JoinEvent, at: float) -> TableState:
    if event.get("host"):
        state = state._replace(host=event["seat"], maker=event["seat"])
    seat = Seat(human=True, name=event["name"], since=len(state.game.deals) + 1)
    return _with_seat(state, event["seat"], seat)._replace(
        joined_at=at,
        kept_out=state.kept_out - {event.get("player")},
        latecomers={p: late for p, late in state.latecomers.items() if p != event.get("player")},
    )


def _left(state: TableState, event: LeaveEvent) -> TableState:
    number, player = event["seat"], event["player"]
    if event["type"] == "free_seat":
        state = state._replace(kept_out=state.kept_out | {player}, guarded=True)
    confirmed = state.confirmed - {number}
    return _with_seat(state, number, Seat())._replace(
        departed={**state.departed, player: event["type"]},
        asking=state.asking if event.get("request_stands") else None,
        decisions=tuple(decision for decision in state.decisions if decision[0] != number),
        finishing={seat: first for seat, first in state.finishing.items() if seat != number},
        confirmed=confirmed,
        confirmed_at=state.confirmed_at if confirmed else None,
    )


def _with_seat(state: TableState, number: int, seat: Seat) -> TableState:
    return state._replace(seats=(*state.seats[:number], seat, *state.seats[number + 1 :]))
