"""Playing rival plans out on the same layouts, and dropping those that fall behind."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from tysiac.bots.beliefs import Beliefs
from tysiac.bots.encoding import repeated
from tysiac.bots.instinct import Plan, as_rows
from tysiac.bots.kernels.network import Mind
from tysiac.bots.kernels.search import MEASURES, WORTH, try_plans
from tysiac.bots.kernels.state import Floats

LAP = 48  # playouts of each plan between two looks at the standings

_SURE = 2.4  # standard errors behind, at which a plan is dropped
_TRIFLE = 0.6  # points not worth more playouts, so that equal cards do not race for ever
_UNSEEN_SWING = 60.0  # a swing that the playouts so far may have happened to miss
_STRIDE = (5**0.5 - 1) / 2  # the golden ratio, so that each lap picks layouts between the others'


class Race:
    """The results so far of each plan: a row of measures for each playout.

    Each plan comes with a handicap, the points by which it starts behind.
    """

    def __init__(
        self,
        beliefs: Beliefs,
        plans: Mapping[Plan, float],
        place: int,
        mind: Mind,
        temperature: float,
    ) -> None:
        self._beliefs, self._place, self._mind = beliefs, place, mind
        self._temperature, self._handicaps = temperature, plans
        self.results = {plan: np.empty((0, MEASURES)) for plan in plans}
        self.running = list(self.results)

    def run(self, playouts: int, rng: np.random.Generator, kept: Collection[Plan] = ()) -> None:
        """Race until one plan is left, or the playouts are spent. ``kept`` plans never drop out."""
        shift = rng.random()
        while True:
            shift = (shift + _STRIDE) % 1
            self._lap(shift, rng)
            playouts -= LAP * len(self.running)
            leader = self.leader()
            self.running = [p for p in self.running if p in kept or not self._is_beaten(p, leader)]
            if playouts <= 0 or len(self.running) == 1:
                return

    def leader(self) -> Plan:
        """Return the plan with the best results."""
        return max(self.running, key=lambda plan: self._worths(plan).sum())

    def gap(self, plan: Plan, rival: Plan) -> tuple[Floats, Floats]:
        """Return by how much a rival beats a plan in each measure, and the standard errors."""
        shared = min(len(self.results[plan]), len(self.results[rival]))
        gaps = self.results[rival][:shared] - self.results[plan][:shared]
        return gaps.mean(0), gaps.std(0) * (1 / shared + 1 / self._beliefs.breadth) ** 0.5

    def _worths(self, plan: Plan) -> Floats:
        return self.results[plan][:, WORTH] - self._handicaps[plan]

    def _is_beaten(self, plan: Plan, leader: Plan) -> bool:
        gaps = self._worths(leader) - self._worths(plan)
        error = (gaps.var() + _UNSEEN_SWING**2 / len(gaps)) ** 0.5 / len(gaps) ** 0.5
        return plan != leader and bool(gaps.mean() + _TRIFLE > _SURE * error)

    def _lap(self, shift: float, rng: np.random.Generator) -> None:
        states, results = self._beliefs.states, np.empty((len(self.running), LAP, MEASURES))
        try_plans(
            states,
            self._beliefs.pick(LAP, shift),
            as_rows(self.running),
            self._place,
            repeated(states, 1),
            self._mind,
            self._temperature,
            rng.integers(1 << 62, size=1),
            results,
        )
        for plan, lap in zip(self.running, results, strict=True):
            self.results[plan] = np.concatenate([self.results[plan], lap])
