"""How the unseen cards may lie, and how they probably do."""

from __future__ import annotations

import struct
from ctypes import c_double, c_int64, sizeof
from math import fsum
from operator import itemgetter, mul
from pathlib import Path

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import first, ints, over, repeated, zeros
from tysiac.bots.kernels.bindings.encoding import setting_of
from tysiac.bots.kernels.bindings.engine import engine_of
from tysiac.bots.kernels.bindings.knowledge import Knowledge
from tysiac.bots.kernels.network.shapes import Engine
from tysiac.bots.kernels.rules.state import LAYOUT, MUSIK, NOW

_ROW = c_int64 * LAYOUT
_CULL = 0.7  # of an even share
_ALWAYS_KEPT = 64  # so few layouts are cheap to keep, however unlikely


class DrawnLayouts:
    """Up to ``count`` layouts that fit what a seat knows, all alike in chance, and at least one.

    All that is random later in the same decision comes from ``rng``, the kernels' own generator.
    """

    HANDS, MUSIK = slice(NOW, LAYOUT), MUSIK
    """Where one of the ``rows`` has the hands as they are now, by place, and the musik."""

    def __init__(self, knowledge: Knowledge, count: int, seed: int) -> None:
        self.knowledge, self.count, self.rng = knowledge, count, ints([seed])
        rows = zeros(_ROW, count)
        self.rows = first(rows, call("draw_layouts", knowledge.states, self.rng, rows))


class Beliefs:
    """The distinct layouts, played up to now, and weighted by the moves that the others chose.

    The others are taken to play by the weights in ``others``, or else as this seat does. The
    higher the ``temperature``, in points, the less is read into their moves.
    """

    def __init__(
        self, layouts: DrawnLayouts, temperature: float, others: Path | None = None
    ) -> None:
        known, rng, drawn = layouts.knowledge, layouts.rng, layouts.rows
        self.knowledge, self._others = known, others
        each = map(itemgetter(0), struct.iter_unpack(f"{sizeof(_ROW)}s", drawn))
        rows = over(_ROW, bytearray().join(dict.fromkeys(each)))
        states, weights = repeated(setting_of(known.view), len(rows)), zeros(c_double, len(rows))
        cull = _CULL / layouts.count if len(rows) > _ALWAYS_KEPT else 0.0
        history, me, engine = known.history, known.place, self.others
        call("weigh", states, rows, history, me, engine, float(temperature), cull, rng, weights)
        self.rng, self.rows, self.states = rng, rows, states
        self.weights: list[float] = weights[:]
        # The more draws were repeats, the fewer of the layouts that fit can have been missed.
        missed = len(rows) ** 2 / len(drawn) ** 2
        self.effective_count = 1 / fsum(map(mul, self.weights, self.weights)) / missed

    @property
    def others(self) -> Engine:
        """This thread's engine for the others' moves."""
        return engine_of(self._others) if self._others else self.knowledge.engine
