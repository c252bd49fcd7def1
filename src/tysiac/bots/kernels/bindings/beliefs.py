"""How the unseen cards may lie, and how they probably do."""

from __future__ import annotations

import struct
from collections.abc import Callable
from ctypes import c_double, c_int64, sizeof
from math import fsum
from operator import itemgetter, mul

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import first, ints, over, repeated, zeros
from tysiac.bots.kernels.bindings.encoding import setting_of
from tysiac.bots.kernels.bindings.engine import SeatModel, seat_engine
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

    The others are taken to play as ``model_of`` their seats says, or else as this seat does. The
    higher the ``temperature``, in points, the less is read into their moves.
    """

    def __init__(
        self,
        layouts: DrawnLayouts,
        temperature: float,
        model_of: Callable[[int], SeatModel] | None = None,
    ) -> None:
        known, rng, drawn = layouts.knowledge, layouts.rng, layouts.rows
        self.knowledge, self._model_of = known, model_of
        each = map(itemgetter(0), struct.iter_unpack(f"{sizeof(_ROW)}s", drawn))
        rows = over(_ROW, bytearray().join(dict.fromkeys(each)))
        states, weights = repeated(setting_of(known.view), len(rows)), zeros(c_double, len(rows))
        cull = _CULL / layouts.count if len(rows) > _ALWAYS_KEPT else 0.0
        history, me, others = known.history, known.place, self.others
        call("weigh", states, rows, history, me, *others, float(temperature), cull, rng, weights)
        self.rng, self.rows, self.states = rng, rows, states
        self.weights: list[float] = weights[:]
        # The more draws were repeats, the fewer of the layouts that fit can have been missed.
        missed = len(rows) ** 2 / len(drawn) ** 2
        self.effective_count = 1 / fsum(map(mul, self.weights, self.weights)) / missed

    @property
    def others(self) -> tuple[Engine, Engine]:
        """This thread's engines for the moves of the next seat, and of the one before."""
        if self._model_of is None:
            return self.knowledge.engine, self.knowledge.engine
        seats = self.knowledge.view.after(self.knowledge.view.seat)
        return seat_engine(self._model_of(seats[0])), seat_engine(self._model_of(seats[-1]))
