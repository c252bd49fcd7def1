"""Habits: kinds of move that a player shuns, whatever the network or the search thinks of them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from tysiac.cards import ACES
from tysiac.moves import Kind, Move
from tysiac.view import View

ALWAYS = 10_000.0  # more points than any move is worth


@dataclass(frozen=True)
class Habit:
    """A kind of move, and the points that a player will give up so as not to make one."""

    shuns: Callable[[View, Move], bool]
    points: float = ALWAYS

    def applied(self, view: View, losses: Mapping[Move, float]) -> dict[Move, float]:
        """Return the moves' losses as a player with this habit sees them."""
        return {move: loss + self.points * self.shuns(view, move) for move, loss in losses.items()}

    def given_up(
        self, view: View, losses: Mapping[Move, float], poor: Collection[Move]
    ) -> set[Move]:
        """Return the moves that it shuns, if it prefers one that is neither shunned nor poor."""
        seen = self.applied(view, losses)
        if self.shuns(view, min(seen, key=lambda move: (move in poor, seen[move]))):
            return set()
        return {move for move in view.legal_moves if self.shuns(view, move)}


def spends_an_ace(_view: View, move: Move) -> bool:
    """Tell whether the move plays an ace, other than to declare the aces."""
    return move.kind is Kind.CARD and move.card in ACES


def leads_no_ace(view: View, move: Move) -> bool:
    """Tell whether the move leads anything but an ace."""
    return _leads(view, move) and move.card not in ACES


def raises(view: View, move: Move) -> bool:
    """Tell whether the move names more than was bid, and less than would win the game."""
    short = view.scores[view.seat] + move.number < view.rules.target
    return move.kind is Kind.CONTRACT and move.number > view.bid and short


def changes_suit(view: View, move: Move) -> bool:
    """Tell whether the move leads, without declaring, another suit than the last trick's."""
    if move.kind is not Kind.CARD or view.trick or not view.tricks:
        return False
    return move.card.suit is not view.tricks[-1].plays[0][1].suit


def _leads(view: View, move: Move) -> bool:
    return move.kind in (Kind.CARD, Kind.MARRIAGE) and not view.trick
