"""How the unseen cards probably lie."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from tysiac.bots.encoding import repeated, setting_of
from tysiac.bots.kernels.network import Mind
from tysiac.bots.kernels.search import weigh
from tysiac.bots.kernels.state import Floats, Ints, States
from tysiac.bots.knowledge import Knowledge

_CULL = 0.7  # of an even share
_ALWAYS_KEPT = 64  # so few layouts are cheap to keep, however unlikely


@dataclass(frozen=True)
class Beliefs:
    """Layouts that fit all that a seat has seen, played up to now, and how likely each is."""

    layouts: Ints
    states: States
    weights: Floats
    missed: float = 1.0
    """About what share of all the layouts that fit is not among them."""

    @staticmethod
    def of(
        knowledge: Knowledge, mind: Mind, count: int, temperature: float, rng: np.random.Generator
    ) -> Beliefs:
        """Draw ``count`` layouts, and weigh them by the moves that the others chose."""
        drawn = knowledge.layouts(count, rng)
        keys = drawn @ rng.integers(1 << 62, size=drawn.shape[1])
        layouts = drawn[np.unique(keys, return_index=True)[1]]
        cull = _CULL / count if len(layouts) > _ALWAYS_KEPT else 0.0
        beliefs = Beliefs.weighed(knowledge, layouts, mind, temperature, cull, rng)
        # The more draws were repeats, the fewer layouts can be left.
        return replace(beliefs, missed=(len(layouts) / len(drawn)) ** 2)

    @staticmethod
    def weighed(
        knowledge: Knowledge,
        layouts: Ints,
        mind: Mind,
        temperature: float,
        cull: float,
        rng: np.random.Generator,
    ) -> Beliefs:
        """Weigh the given layouts, dropping by lot those with a share under ``cull``."""
        states, weights = repeated(setting_of(knowledge.view), len(layouts)), np.ones(len(layouts))
        stream = rng.integers(1 << 62, size=1)
        history, place = knowledge.history, knowledge.place
        weigh(states, layouts, history, place, mind, temperature, cull, stream, weights)
        return Beliefs(layouts, states, weights / weights.sum())

    @property
    def breadth(self) -> float:
        """How many independent layouts these are worth."""
        return float(1 / (self.weights**2).sum() / self.missed)

    def pick(self, count: int, shift: float) -> Ints:
        """Return the numbers of ``count`` layouts, each as often as its weight asks.

        They are evenly spaced, and ``shift``, from 0 to 1, says where the first one lies.
        """
        marks = np.cumsum(self.weights)
        return np.searchsorted(marks, (np.arange(count) + shift) / count * marks[-1])
