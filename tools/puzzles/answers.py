"""The long search that settles a puzzle's answer. It sees the seat's view, and tries every move."""

from collections.abc import Iterable
from typing import NamedTuple

from tysiac import Move, View
from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, Playouts
from tysiac.bots.search.analysis import Analysis
from tysiac.bots.search.decision import PLAYOUT_TEMPERATURE, READING_TEMPERATURE
from tysiac.bots.seeding import seed_for
from tysiac.coach.grades import judge

MARGIN = 15.0
"""The points by which the answer beats every wrong move that the coach would let pass."""
EFFORT = 10
LAYOUTS, PLAYOUTS = 1000 * EFFORT, 1500 * EFFORT
"""Ten times those of `analyse`, the search that finds the puzzles."""
ERRORS = 3.0

_BATCH = 96
_UNSEEN_SWING = 60  # as in the race: a swing that the playouts so far may have missed


class Gap(NamedTuple):
    """How far a move is behind the best, in points."""

    points: float
    least: float
    """The low end of that. It is lower still if the chance of the game speaks for the move."""


def gaps(view: View, seed: int) -> dict[Move, Gap]:
    """Every legal move's, the best first. The playouts go to the moves that may be near it."""
    layouts = DrawnLayouts(Knowledge(view), LAYOUTS, seed_for(seed, view))
    playouts = Playouts(Beliefs(layouts, READING_TEMPERATURE), PLAYOUT_TEMPERATURE)
    left, budget = list(view.legal_moves), PLAYOUTS
    while budget > 0:
        playouts.add(left, _BATCH)
        budget -= _BATCH * len(left)
        leader, *others = sorted(left, key=playouts.worth, reverse=True)
        near = [move for move in others if _least(playouts, move, leader) < MARGIN]
        # The nearest wrong move stays, since its gap is the puzzle's.
        left = [leader, *near, *[move for move in others if move not in near][:1]]
    analysis = Analysis(view, playouts, view.legal_moves, leader, EFFORT)
    best = analysis.options[0].move
    found = {}
    for option in analysis.options:
        loss, worth = analysis.loss(option.move), analysis.worths[option.move]
        sure = min(loss.points, analysis.worths[best] - worth) - ERRORS * loss.points_error
        found[option.move] = Gap(loss.points, sure)
    return found


def mistakes_among(view: View, moves: Iterable[Move]) -> list[Move]:
    """Those that a review calls a mistake or a blunder, which no puzzle may accept.

    The long search does not rule them out: it spares a move that is not surely a margin behind,
    and one that gains points but throws the game away.
    """
    return [move for move in moves if judge(view, move).grade.clear]


def _least(playouts: Playouts, move: Move, leader: Move) -> float:
    gap, error = playouts.gap(move, leader)
    doubt = error.edge + _UNSEEN_SWING / playouts.count(move)
    return min(gap.edge, gap.worth) - ERRORS * doubt
