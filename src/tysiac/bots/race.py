"""Playing rival plans out on the same layouts, and dropping those that fall behind."""

from __future__ import annotations

from collections.abc import Collection, Iterable

import numpy as np

from tysiac.bots.beliefs import Beliefs
from tysiac.bots.encoding import repeated
from tysiac.bots.instinct import Plan, as_rows
from tysiac.bots.kernels.network import Mind
from tysiac.bots.kernels.search import MEASURES, WORTH, try_plans
from tysiac.bots.kernels.state import Floats

LAP = 48  # playouts of each plan between two looks at the standings

_SURE = 2.2  # standard errors behind, at which a plan is dropped
_TRIFLE = 0.8  # points not worth more playouts, so that equal cards do not race for ever
_UNSEEN_SWING = 60.0  # a swing that the playouts so far may have happened to miss


class Race:
    """The results so far of each plan: a row of measures for each playout."""

    def __init__(
        self, beliefs: Beliefs, plans: Iterable[Plan], place: int, mind: Mind, temperature: float
    ) -> None:
        self._beliefs, self._place, self._mind = beliefs, place, mind
        self._temperature = temperature
        self.results = {plan: np.empty((0, MEASURES)) for plan in plans}
        self.running = list(self.results)

    def run(self, playouts: int, rng: np.random.Generator, kept: Collection[Plan] = ()) -> None:
        """Race until one plan is left, or the playouts are spent. ``kept`` plans never drop out."""
        while True:
            self._lap(rng)
            playouts -= LAP * len(self.running)
            leader = self.leader()
            self.running = [p for p in self.running if p in kept or not self._is_beaten(p, leader)]
            if playouts <= 0 or len(self.running) == 1:
                return

    def leader(self) -> Plan:
        """Return the plan with the best results."""
        return max(self.running, key=lambda plan: self.results[plan][:, WORTH].sum())

    def gap(self, plan: Plan, rival: Plan) -> tuple[Floats, Floats]:
        """Return by how much a rival beats a plan in each measure, and the standard errors."""
        shared = min(len(self.results[plan]), len(self.results[rival]))
        gaps = self.results[rival][:shared] - self.results[plan][:shared]
        return gaps.mean(0), gaps.std(0) * (1 / shared + 1 / self._beliefs.breadth) ** 0.5

    def _is_beaten(self, plan: Plan, leader: Plan) -> bool:
        gaps = self.results[leader][:, WORTH] - self.results[plan][:, WORTH]
        error = (gaps.var() + _UNSEEN_SWING**2 / len(gaps)) ** 0.5 / len(gaps) ** 0.5
        return plan != leader and bool(gaps.mean() + _TRIFLE > _SURE * error)

    def _lap(self, rng: np.random.Generator) -> None:
        states, results = self._beliefs.states, np.empty((len(self.running), LAP, MEASURES))
        try_plans(
            states,
            self._beliefs.pick(LAP, rng),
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
