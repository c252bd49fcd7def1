"""Asking the open-cards solver about many layouts at once."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tysiac.bots import kernels
from tysiac.cards import PACK
from tysiac.moves import Move
from tysiac.position import Position
from tysiac.rules import Rules

Question = NDArray[np.void]
"""Positions, with a row for each layout and a column for each choice."""

_POINTS = np.array([card.points for card in PACK])
_LAYOUTS_A_CALL = 2


class BatchSolver(kernels.Solver):
    """A solver that takes a whole `Question`, within a budget of work."""

    def points(
        self,
        question: Question,
        low: ArrayLike = 0,
        high: ArrayLike = kernels.UNBOUNDED,
        work: float | None = None,
    ) -> NDArray[np.int64]:
        """Return the hero's points at the end, clamped to ``low..high``.

        With ``work``, the answer has only as many rows as about that many nodes could solve, and
        always some.
        """
        positions = np.array(question, order="C")
        positions["low"], positions["high"] = low, high
        layouts, choices = positions.shape
        values, done, started = [], 0, self.nodes
        while done < layouts and (work is None or not done or self.nodes - started < work):
            # Each call takes a quarter as many again, which keeps both overshoot and calls few.
            rows = slice(done, layouts if work is None else done + _LAYOUTS_A_CALL + done // 4)
            values += self.solve(positions[rows].ravel(), choices)
            done = rows.stop
        return np.array(values, np.int64).reshape(-1, choices)

    def reaches(
        self, question: Question, target: ArrayLike, work: float | None = None
    ) -> NDArray[np.bool_]:
        """Tell whether the hero can be sure of ``target``, which is far quicker than `points`."""
        targets = np.broadcast_to(np.asarray(target), question.shape)
        points = self.points(question, targets - 1, targets, work)
        return points >= targets[: len(points)]


def first_lead(rules: Rules, hands: ArrayLike, bidder: int) -> Question:
    """Ask about the bidder's points before any card. ``hands`` is by layout, choice and place."""
    return _dealt(kernels.first_lead(rules, bidder), np.asarray(hands))


def after_moves(at: Position, hands: ArrayLike, moves: Sequence[Move], hero: int) -> Question:
    """Ask about a seat's points after each card move. ``hands`` is by layout and place."""
    return _dealt(kernels.after_moves(at, moves, hero), np.asarray(hands)[:, None])


def _dealt(undealt: kernels.Array, hands: NDArray[np.int64]) -> Question:
    row = np.frombuffer(undealt, undealt._type_)
    positions = np.broadcast_to(row, np.broadcast_shapes(row.shape, hands.shape[:2])).copy()
    held = hands.sum(axis=-1, keepdims=True) >> np.arange(len(PACK)) & 1
    positions["hands"] = hands
    positions["leftovers"] -= held @ _POINTS
    return positions
