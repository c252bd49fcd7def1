"""A table as its log leaves it. Each kind of event is one small step from state to state.

Events are stored for good, so their types and fields must keep their meanings.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tysiac.game import Game
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.storage.games import Digest, Terms
from tysiac.storage.journal import Entry
from tysiac.tables import results
from tysiac.tables.sheet import encode, row_json

log = logging.getLogger(__name__)

HOST = 0
Event = dict[str, Any]


class Seat(NamedTuple):
    """Who sits in one place. A seat that is not a person's is empty, then a computer's."""

    human: bool = False
    name: str | None = None
    stand_in: bool = False
    reissued: bool = False


class Asking(NamedTuple):
    """An open request to take a move back."""

    seat: int
    agreed: frozenset[int]
    at: float
    revision: int


@dataclass(frozen=True)
class State:
    """Everything about a table, the cards included."""

    terms: Terms
    game: Game
    seats: tuple[Seat, ...]
    revision: int = 0
    position: int = 0
    """The revision that last changed the game. Chat and the like leave a move valid."""
    joined_at: float = 0
    waiting_since: float = 0
    decisions: tuple[tuple[int, int], ...] = ()
    """Each real choice that a person has made in this deal: the seat, and the move's place."""
    sheet: tuple[str, ...] = ()
    """A row of JSON for each finished deal."""
    confirmed: frozenset[int] = frozenset()
    confirmed_at: float | None = None
    asking: Asking | None = None
    taken_back: bool = False
    rematch: str | None = None

    @staticmethod
    def new(terms: Terms) -> State:
        rules = Rules.from_options(terms.rules)
        game = Game(rules, terms.first_dealer, terms.first_scores)
        return State(terms, game, (Seat(),) * rules.players)

    @property
    def started(self) -> bool:
        return bool(self.game.deals)

    @property
    def shared(self) -> bool:
        """Whether more than one person has a seat."""
        return sum(seat.human for seat in self.seats) > 1

    @property
    def people(self) -> frozenset[int]:
        """The seats that people are playing for themselves."""
        return frozenset(n for n, seat in enumerate(self.seats) if seat.human and not seat.stand_in)

    @property
    def between_deals(self) -> bool:
        """Whether a deal has ended and another is to come."""
        over = self.game.winner is not None or self.terms.kind == "practice"
        return self.started and self.game.turn is None and not over

    @property
    def digest(self) -> Digest:
        game = self.game
        return Digest(
            self.started, len(self.sheet), list(game.scores), game.winner, self.taken_back
        )

    def after(self, entry: Entry) -> State:
        # An event from a newer server on the same database is stepped over, not fatal.
        step = _STEPS.get(entry.event["type"])
        changes = step(self, entry) if step else {}
        if "game" in changes:
            changes |= _fresh_position(self, changes["game"], entry)
        state = object.__new__(State)
        vars(state).update(vars(self), revision=entry.revision, **changes)
        return state

    def after_all(self, entries: Iterable[Entry]) -> State:
        state = self
        for entry in entries:
            state = state.after(entry)
        return state


def _fresh_position(state: State, game: Game, entry: Entry) -> dict[str, Any]:
    number, deal = len(game.deals), game.deals[-1]
    sheet = state.sheet if len(state.sheet) < number else state.sheet[: number - 1]
    if deal.result is not None:
        sheet = (*sheet, encode(row_json(number, deal)))
    return {
        "position": entry.revision,
        "waiting_since": entry.at,
        "sheet": sheet,
        "confirmed": frozenset(),
        "confirmed_at": None,
        "asking": None,
    }


def _deal(state: State, entry: Entry) -> dict[str, Any]:
    return {"game": state.game.deal(entry.event["cards"]), "decisions": ()}


def _move(state: State, entry: Entry) -> dict[str, Any]:
    event, game = entry.event, state.game
    changes = {"game": _played(game, event, [event["move"]])}
    if game.turn in state.people and len(game.legal_moves) > 1:
        return {**changes, "decisions": (*state.decisions, (game.turn, event["ply"]))}
    return changes


def _play_out(state: State, entry: Entry) -> dict[str, Any]:
    return {"game": _played(state.game, entry.event, entry.event["moves"])}


def _played(game: Game, event: Event, moves: list[str]) -> Game:
    # If a fix to the rules forbids a stored move, the deal stops there and the moves after it
    # no longer fit their places. Its stored result still stands, and so does the game.
    if event["ply"] == len(game.deals[-1].history):
        try:
            for move in moves:
                game = game.play(move)
        except IllegalMove as error:
            log.warning("A stored move no longer replays: %s", error)
    if "result" in event:
        return results.ended_with(game, results.restored(event["result"]))
    return game


def _take_back(state: State, entry: Entry) -> dict[str, Any]:
    ply, deals = entry.event["ply"], state.game.deals
    deal = deals[-1].restarted()
    for _, move in deals[-1].history[:ply]:
        deal = deal.play(move)
    return {
        "game": results.altered(state.game, deals=(*deals[:-1], deal)),
        "decisions": tuple(decision for decision in state.decisions if decision[1] < ply),
        "taken_back": True,
    }


def _seated(state: State, entry: Entry, **changes: Any) -> dict[str, Any]:
    seats, number = list(state.seats), entry.event["seat"]
    seats[number] = seats[number]._replace(**changes)
    return {"seats": tuple(seats)}


def _join(state: State, entry: Entry) -> dict[str, Any]:
    return {**_seated(state, entry, human=True, name=entry.event["name"]), "joined_at": entry.at}


def _back(state: State, entry: Entry) -> dict[str, Any]:
    on_turn = state.game.turn == entry.event["seat"]
    since = entry.at if on_turn else state.waiting_since
    return {**_seated(state, entry, stand_in=False), "waiting_since": since}


def _confirm(state: State, entry: Entry) -> dict[str, Any]:
    confirmed = state.confirmed | {entry.event["seat"]}
    return {"confirmed": confirmed, "confirmed_at": state.confirmed_at or entry.at}


def _agree(state: State, entry: Entry) -> dict[str, Any]:
    seat = entry.event["seat"]
    asking = state.asking or Asking(seat, frozenset(), entry.at, entry.revision)
    return {"asking": asking._replace(agreed=asking.agreed | {seat})}


_STEPS: dict[str, Callable[[State, Entry], dict[str, Any]]] = {
    "join": _join,
    "deal": _deal,
    "move": _move,
    "play_out": _play_out,
    "take_back": _take_back,
    "confirm": _confirm,
    "ask": _agree,
    "agree": _agree,
    "declined": lambda _, entry: {"asking": None, "waiting_since": entry.at},
    "stand_in": lambda state, entry: _seated(state, entry, stand_in=True),
    "back": _back,
    "notice": lambda state, entry: _seated(state, entry, reissued=True),
    "rematch": lambda _, entry: {"rematch": entry.event["table"]},
}
