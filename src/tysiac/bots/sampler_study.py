"""What the sampler has to hand for one decision."""

from __future__ import annotations

import math

import numpy as np

from tysiac.bots.kernels.bits import marriage_points
from tysiac.bots.kernels.play import MUSIK, NOW
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.open_cards import Solver
from tysiac.bots.seeding import seed_for
from tysiac.view import View

_WORK = 700_000
_LAYOUTS = 160
_CARD_POINTS = 120
# Rough averages: the bidder's card points in a contract made and missed, and the share of a
# defender's marriages that get declared.
_TAKEN_MAKING, _TAKEN_MISSING, _DECLARED = 85, 55, 0.6


class Study:
    """A view, layouts that fit it, and a new solver, so that no earlier decision leaves a trace."""

    def __init__(self, view: View, seed: int, effort: float) -> None:
        self.view = view
        self.place = view.active.index(view.seat)
        self.rng = np.random.default_rng(seed_for(seed, view))
        self.solver = Solver(view.rules)
        self.work = _WORK * effort
        layouts = Knowledge(view).layouts(math.ceil(_LAYOUTS * effort), self.rng)
        self.hands = layouts[:, NOW : NOW + 3]
        self.musiks = layouts[:, MUSIK]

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
            hands = self.hands[:, view.active.index(seat)].tolist()
            married = sum(map(marriage_points, hands)) / len(hands)
            guesses[seat] = round((_CARD_POINTS - taken) / len(defenders) + _DECLARED * married)
        return guesses
