"""Between the library's positions and moves, and the kernels' states and actions."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int64
from functools import cache, lru_cache
from typing import Any

from tysiac.bots.kernels.bindings.arrays import ints, repeated, zeros
from tysiac.bots.kernels.rules.state import (
    AMOUNT,
    CONCEDE,
    DECLARE,
    HIDDEN,
    LAYOUT,
    MUSIK,
    NO_BARREL,
    OTHER_MUSIK,
    RAISE,
    REDEAL,
    STANDING,
    STATE,
    STAY,
    Ints,
    States,
)
from tysiac.cards import PACK, Card
from tysiac.deal import Deal
from tysiac.moves import Kind, Move
from tysiac.position import Phase, Position
from tysiac.rules import OPTIONS, Rules
from tysiac.scoring import Standing
from tysiac.view import View

Plan = tuple[int, ...]
"""The one or two actions of a move."""

_PLAIN = {
    Kind.PASS: STAY,
    Kind.LOOK: STAY,
    Kind.TAKE: STAY,
    Kind.DARK: RAISE,
    Kind.REDEAL: REDEAL,
    Kind.CONCEDE: CONCEDE,
}


def mask_of(cards: Iterable[Card]) -> int:
    """Return cards as bits."""
    return sum(1 << card.index for card in cards)


def cards_of(mask: int) -> tuple[Card, ...]:
    """Return bits as cards."""
    return tuple(card for card in PACK if mask >> card.index & 1)


def place_of(position: Position, seat: int) -> int:
    """Return a seat's place: 0 for the first hand, and on clockwise."""
    return (seat - position.active[0]) % position.rules.players


@cache
def actions_of(move: Move) -> Plan:
    """Return the one or two actions that make up a move."""
    if move.kind is Kind.MARRIAGE:
        return (DECLARE + move.card.index,)
    if move.cards:
        return tuple(HIDDEN if card is None else card.index for card in move.cards)
    return (_PLAIN.get(move.kind) or AMOUNT + (move.number - 100) // 5,)


def history_of(history: Iterable[tuple[int, Move]]) -> Ints:
    """Return a deal's moves as actions."""
    return ints([action for _, move in history for action in actions_of(move)])


def record_with(rules: Rules, kind: Any) -> States:
    """Return one record that holds the rules, and zeros otherwise."""
    (fields,) = records = zeros(kind, 1)
    for name, value in rules.options().items():
        setattr(fields, name, OPTIONS[name].index(value) if isinstance(value, str) else value)
    fields.barrel = NO_BARREL if rules.barrel is None else rules.barrel
    fields.seats = min(rules.players, 3)
    return records


@lru_cache(maxsize=1024)
def setting(rules: Rules, standings: tuple[Standing, ...], dealer: int, number: int) -> States:
    """Return one state with rules and standings but no cards. Copy it before changing it."""
    (state,) = states = record_with(rules, STATE)
    state.number = number
    for place in range(rules.players):
        standing = standings[(dealer + 1 + place) % rules.players]
        for name, count in zip(STANDING, standing, strict=True):
            getattr(state, name)[place] = count
    return states


def setting_of(position: Position) -> States:
    """Return a fresh copy of a deal's setting."""
    return repeated(
        setting(position.rules, position.standings, position.dealer, position.number), 1
    )


def layout_of(deal: Deal | View) -> Ints:
    """Return the true layout of a deal, as dealt. A view has it once the deal is over."""
    layout = zeros(c_int64, LAYOUT)
    layout[: len(deal.active)] = [mask_of(deal.dealt[seat]) for seat in deal.active]
    taken = deal.taken or 0
    layout[MUSIK] = mask_of(deal.musiks[taken])
    layout[OTHER_MUSIK] = mask_of(deal.musiks[1 - taken]) if len(deal.musiks) > 1 else 0
    return layout


def moves_by_plan(view: View) -> dict[Plan, Move]:
    """Return the legal moves by their actions. The kernels name the lowest bid ``RAISE``."""
    moves = {actions_of(move): move for move in reversed(view.legal_moves)}
    if view.phase is Phase.AUCTION and (bids := [plan for plan in moves if plan[0] >= AMOUNT]):
        moves[RAISE,] = moves[min(bids)]
    return moves
