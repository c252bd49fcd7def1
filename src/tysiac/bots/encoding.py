"""Between the library's positions and moves, and the kernels' states and actions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from tysiac.bots.kernels.bits import mask_of
from tysiac.bots.kernels.layouts import replay
from tysiac.bots.kernels.play import LAYOUT, MUSIK, OTHER_MUSIK, PARTED
from tysiac.bots.kernels.state import (
    AMOUNT,
    CONCEDE,
    DECLARE,
    HIDDEN,
    NO_BARREL,
    RAISE,
    REDEAL,
    STATE,
    STAY,
    Ints,
    States,
)
from tysiac.deal import Deal
from tysiac.moves import Kind, Move
from tysiac.position import Phase, Position
from tysiac.rules import OPTIONS, Rules
from tysiac.scoring import Standing
from tysiac.view import View

_PLAIN = {
    Kind.PASS: STAY,
    Kind.LOOK: STAY,
    Kind.TAKE: STAY,
    Kind.DARK: RAISE,
    Kind.REDEAL: REDEAL,
    Kind.CONCEDE: CONCEDE,
}
_STANDING_FIELDS = ("totals", "bolt_counts", "bombs", "attempts", "falls")


def place_of(position: Position, seat: int) -> int:
    """Return a seat's place: 0 for the first hand, and on clockwise."""
    return (seat - position.active[0]) % position.rules.players


def actions_of(move: Move) -> tuple[int, ...]:
    """Return the one or two actions that make up a move."""
    if move.kind is Kind.MARRIAGE:
        return (DECLARE + move.card.index,)
    if move.cards:
        return tuple(HIDDEN if card is None else card.index for card in move.cards)
    return (_PLAIN.get(move.kind) or AMOUNT + (move.number - 100) // 5,)


def history_of(history: Iterable[tuple[int, Move]]) -> Ints:
    """Return a deal's moves as actions."""
    return np.array([action for _, move in history for action in actions_of(move)], np.int64)


@lru_cache(maxsize=1024)
def setting(rules: Rules, standings: tuple[Standing, ...], dealer: int, number: int) -> States:
    """Return one state with rules and standings but no cards. Copy it before changing it."""
    states = np.zeros(1, STATE)
    for name, value in rules.options().items():
        states[name] = OPTIONS[name].index(value) if isinstance(value, str) else value
    states["barrel"] = NO_BARREL if rules.barrel is None else rules.barrel
    states["seats"], states["number"] = min(rules.players, 3), number
    for place in range(rules.players):
        standing = standings[(dealer + 1 + place) % rules.players]
        for name, count in zip(_STANDING_FIELDS, standing, strict=True):
            states[name][0, place] = count
    return states


def setting_of(position: Position) -> States:
    """Return a fresh copy of a deal's setting."""
    return repeated(
        setting(position.rules, position.standings, position.dealer, position.number), 1
    )


def repeated(states: States, count: int) -> States:
    """Return copies of the first state."""
    # As bytes, since NumPy copies a record slowly, field by field.
    return np.frombuffer(bytearray(states[:1].tobytes()) * count, STATE)


def known_state(view: View, history: Ints) -> States:
    """Return one state that holds what a view shows, and no cards in the other hands."""
    layout = np.zeros(LAYOUT, np.int64)
    layout[PARTED : PARTED + 2] = HIDDEN
    layout[MUSIK] = mask_of(view.musik)
    states = setting_of(view)
    replay(states, layout, history)
    hands = [0, 0, 0]
    hands[place_of(view, view.seat)] = mask_of(view.hand)
    states["hands"] = hands
    return states


def layout_of(deal: Deal) -> Ints:
    """Return the true layout of a deal, as dealt."""
    layout = np.zeros(LAYOUT, np.int64)
    layout[: len(deal.active)] = [mask_of(deal.dealt[seat]) for seat in deal.active]
    taken = deal.taken or 0
    layout[MUSIK] = mask_of(deal.musiks[taken])
    layout[OTHER_MUSIK] = mask_of(deal.musiks[1 - taken]) if len(deal.musiks) > 1 else 0
    return layout


def move_of(view: View, actions: Sequence[int]) -> Move:
    """Return the legal move that the actions make up."""
    if view.phase is Phase.AUCTION and actions[0] == RAISE:
        return next(move for move in view.legal_moves if move.kind is Kind.BID)
    wanted = tuple(sorted(actions) if view.phase is Phase.DISCARD else actions)
    return next(move for move in view.legal_moves if actions_of(move) == wanted)
