"""Best play with every hand open. It needs the whole deal, so it is for finished deals only."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tysiac.bots.kernels.bits import mask_of
from tysiac.bots.open_cards import Solver, after_moves, first_lead
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.rules import Rules


class Line(NamedTuple):
    """The ``(seat, move)`` pairs to the end of a deal, and the bidder's points after them."""

    moves: tuple[tuple[int, Move], ...]
    points: int


def card_values(deal: Deal) -> dict[Move, int]:
    """Return the bidder's final points after each legal card, the mover's best first.

    From there on the bidder takes all they can, and the defenders together allow the least.
    """
    return _card_values(Solver(deal.rules), deal)


def best_line(deal: Deal) -> Line:
    """Play the deal out from here, as `card_values` has everyone play."""
    solver, start = Solver(deal.rules), len(deal.history)
    while True:
        values = _card_values(solver, deal)
        points = next(iter(values.values()))
        equals = [move for move, value in values.items() if value == points]
        if len(equals) > 1 and deal.turn is not None and deal.turn != deal.bidder:
            # Where the bidder's fate is the same, a defender looks to their own score.
            own = _points(solver, deal, equals, deal.turn)
            equals.sort(key=lambda move: -own[move])
        deal = deal.play(equals[0])
        if deal.turn is None:
            return Line(deal.history[start:], points)


def warm_up() -> None:
    """Compile the solver, or load it from the cache. It blocks."""
    Solver(Rules()).points(first_lead(Rules(), np.array([[[1, 2, 4]]]), 0))


def _card_values(solver: Solver, deal: Deal) -> dict[Move, int]:
    if deal.phase is not Phase.PLAY or deal.bidder is None:
        raise ValueError(f"hindsight starts at the first lead, not in the phase '{deal.phase}'")
    values = _points(solver, deal, [move for move in deal.legal_moves if move.cards], deal.bidder)
    sign = -1 if deal.turn == deal.bidder else 1
    return dict(sorted(values.items(), key=lambda item: (sign * item[1], item[0].card.points)))


def _points(solver: Solver, deal: Deal, moves: Sequence[Move], hero: int) -> dict[Move, int]:
    hands = np.zeros((1, 3), np.int64)
    hands[0, : len(deal.active)] = [mask_of(deal.hands[seat]) for seat in deal.active]
    points = solver.points(after_moves(deal, hands, moves, hero))
    return dict(zip(moves, points[0].tolist(), strict=True))
