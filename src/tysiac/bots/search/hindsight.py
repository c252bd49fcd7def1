"""Best play with every hand open. It needs the whole deal, so it is for finished deals only."""

from __future__ import annotations

from typing import NamedTuple

from tysiac.bots.kernels import Solver
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Phase


class BestLine(NamedTuple):
    """The ``(seat, move)`` pairs to the end of a deal, and the bidder's points after them."""

    moves: tuple[tuple[int, Move], ...]
    points: int


def card_values(deal: Deal, solver: Solver | None = None) -> dict[Move, int]:
    """Return the bidder's final points after each legal card, the mover's best first.

    From there on the bidder takes all they can, and the defenders together allow the least.
    A solver that has seen the deal before answers sooner.
    """
    if deal.phase is not Phase.PLAY or deal.bidder is None:
        raise ValueError(f"hindsight starts at the first lead, not in the phase '{deal.phase}'")
    cards = [move for move in deal.legal_moves if move.cards]
    values = (solver or Solver(deal.rules)).points_after(deal, cards, deal.bidder)
    sign = -1 if deal.turn == deal.bidder else 1
    return dict(sorted(values.items(), key=lambda item: (sign * item[1], item[0].card.points)))


def best_line(deal: Deal, solver: Solver | None = None) -> BestLine:
    """Play the deal out from here, as `card_values` has everyone play."""
    solver, start = solver or Solver(deal.rules), len(deal.history)
    move, points = _best(deal, solver)
    while (deal := deal.play(move)).turn is not None:
        move = _best(deal, solver)[0] if deal.legal_moves[1:] else deal.legal_moves[0]
    return BestLine(deal.history[start:], points)


def _best(deal: Deal, solver: Solver) -> tuple[Move, int]:
    values = card_values(deal, solver)
    points = next(iter(values.values()))
    equals = [move for move, value in values.items() if value == points]
    if len(equals) > 1 and deal.turn is not None and deal.turn != deal.bidder:
        # Where the bidder's fate is the same, a defender looks to their own score.
        own = solver.points_after(deal, equals, deal.turn)
        equals.sort(key=lambda move: -own[move])
    return equals[0], points
