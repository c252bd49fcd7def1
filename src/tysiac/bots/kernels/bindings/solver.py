"""Putting questions to the open-cards solver. Hands are bits, by place from the first hand."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import c_int64

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import Array, zeros
from tysiac.bots.kernels.bindings.encoding import (
    actions_of,
    cards_of,
    mask_of,
    place_of,
    record_with,
)
from tysiac.bots.kernels.rules.state import HIDDEN, NO_TRUMPS
from tysiac.bots.kernels.solver.state import POSITION, SEARCH, UNBOUNDED
from tysiac.cards import PACK, SUITS, card_points
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Position
from tysiac.rules import Rules

__all__ = ["UNBOUNDED", "Solver", "after_moves", "first_lead"]


class Solver:
    """Solves positions under one set of rules, and remembers what it has learnt."""

    def __init__(self, rules: Rules) -> None:
        self._search = record_with(rules, SEARCH)

    @property
    def nodes(self) -> int:
        """The positions visited so far, which is how work is counted."""
        return int(self._search[0].nodes)

    def solve(self, positions: Array, alike: int) -> list[int]:
        """Return each hero's points at the end, when all the others play against the hero.

        The positions come in runs of ``alike`` that share a layout.
        """
        values = zeros(c_int64, len(positions))
        call("solve", self._search, positions, alike, values)
        return list(values[:])

    def bidder_points(self, at: Position, hands: Sequence[int], low: int, high: int) -> int:
        """Return what the bidder is sure of before the first lead, from ``low`` up to ``high``."""
        assert at.bidder is not None
        (position,) = positions = first_lead(at.rules, place_of(at, at.bidder))
        position.hands, position.low, position.high = tuple(hands), low, high
        position.leftovers -= card_points(cards_of(sum(hands)))
        return self.solve(positions, 1)[0]

    def points_after(self, deal: Deal, moves: Sequence[Move], hero: int) -> dict[Move, int]:
        """Return a seat's points at the end of a deal, after each of these cards."""
        positions = after_moves(deal, moves, hero)
        hands = tuple(mask_of(deal.hands[seat]) for seat in deal.active)
        held = sum(map(card_points, deal.hands))
        for position in positions:
            position.hands = hands
            position.leftovers -= held
        return dict(zip(moves, self.solve(positions, len(moves)), strict=True))


def first_lead(rules: Rules, bidder: int) -> Array:
    """Ask about the bidder's points before any card. As in `after_moves`, no hand is dealt."""
    (position,) = positions = zeros(POSITION, 1)
    position.leader = position.hero = bidder
    position.trumps, position.silent = NO_TRUMPS, not rules.first_lead_marriage
    position.trick, position.leftovers, position.high = (HIDDEN,) * 3, card_points(PACK), UNBOUNDED
    return positions


def after_moves(at: Position, moves: Sequence[Move], hero: int) -> Array:
    """Ask about a seat's points after each card move.

    No hand is dealt: fill in ``hands``, and take their points from ``leftovers``.
    """
    assert at.turn is not None
    cards = [card for _, card in at.trick]
    unplayed = card_points(PACK) - sum(trick.points for trick in at.tricks) - card_points(cards)
    leader = place_of(at, at.trick[0][0] if at.trick else at.turn)
    trumps = NO_TRUMPS if at.trumps is None else SUITS.index(at.trumps)
    laid, place = [card.index for card in cards], place_of(at, hero)
    positions = zeros(POSITION, len(moves))
    for position, move in zip(positions, moves, strict=True):
        position.trick = (*laid, *actions_of(move), HIDDEN, HIDDEN)[:3]
        position.leader, position.trumps, position.leftovers = leader, trumps, unplayed
        position.hero, position.banked, position.high = place, at.points[hero], UNBOUNDED
    return positions
