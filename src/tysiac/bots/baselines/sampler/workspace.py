"""What the sampler has to hand for one decision."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from tysiac.bots.baselines.sampler.questions import BatchSolver
from tysiac.bots.kernels import DrawnLayouts, Knowledge, mask_of
from tysiac.bots.seeding import seed_for
from tysiac.cards import COUPLES, MARRIAGES
from tysiac.view import View

Ints = NDArray[np.int64]

_MARRIAGES = {mask_of(COUPLES[suit]): points for suit, points in MARRIAGES.items()}
_WORK = 700_000
_LAYOUTS = 160
_CARD_POINTS = 120
# Rough averages: the bidder's card points in a contract made and missed, and the share of a
# defender's marriages that get declared.
_TAKEN_MAKING, _TAKEN_MISSING, _DECLARED = 85, 55, 0.6


class Workspace:
    """A view, layouts that fit it, and a new solver, so that no earlier decision leaves a trace."""

    def __init__(self, view: View, seed: int, effort: float) -> None:
        self.view = view
        self.place = view.active.index(view.seat)
        self.solver, self.work = BatchSolver(view.rules), _WORK * effort
        self.rng = np.random.default_rng(seed_for(seed, view))
        count, start = math.ceil(_LAYOUTS * effort), int(self.rng.integers(1 << 62))
        rows = np.asarray(DrawnLayouts(Knowledge(view), count, start).rows)
        self.hands, self.musiks = rows[:, DrawnLayouts.HANDS], rows[:, DrawnLayouts.MUSIK]

    @property
    def work_left(self) -> float:
        """The nodes not yet spent."""
        return self.work - self.solver.nodes

    def defenders_points(self, chance: float) -> dict[int, int]:
        """Guess each defender's cards and marriages, from the chance that the contract is made."""
        view = self.view
        assert view.bidder is not None
        defenders = view.after(view.bidder)
        taken = chance * _TAKEN_MAKING + (1 - chance) * _TAKEN_MISSING
        guesses = {}
        for seat in defenders:
            hands = self.hands[:, view.active.index(seat)]
            held = sum(points * (hands & pair == pair).sum() for pair, points in _MARRIAGES.items())
            married = int(held) / len(hands)
            guesses[seat] = round((_CARD_POINTS - taken) / len(defenders) + _DECLARED * married)
        return guesses
