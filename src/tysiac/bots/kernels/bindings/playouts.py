"""Playing deals out with the network in every seat, and summing up the results."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from ctypes import c_double, c_int64, c_uint8
from itertools import accumulate, chain, islice
from math import sqrt
from typing import NamedTuple

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import Array, array_type, ints, over, repeated, zeros
from tysiac.bots.kernels.bindings.beliefs import Beliefs, DrawnLayouts
from tysiac.bots.kernels.bindings.encoding import actions_of, layout_of, place_of, setting_of
from tysiac.bots.kernels.bindings.engine import engine_of, weights_for
from tysiac.bots.kernels.bindings.imagined import imagined_deal
from tysiac.bots.kernels.bindings.traces import Traces
from tysiac.bots.kernels.network.shapes import Engine
from tysiac.bots.kernels.rules.state import HIDDEN
from tysiac.bots.kernels.traces.state import TRACE
from tysiac.deal import Deal
from tysiac.moves import Move

_STRIDE = (sqrt(5) - 1) / 2  # the golden ratio, so each batch picks layouts between the others'


class Measures(NamedTuple):
    """What playouts report, in the order of `try_plans`."""

    worth: float
    """Edge blended with the chance of winning, in points. Moves are chosen by it."""
    points: float
    edge: float
    made: float
    bidder: float
    made_own: float
    win: float


_RESULT = c_double * len(Measures._fields)
_NO_RESULTS = zeros(_RESULT, 0)
_PLAN: Array = c_int64 * 2
_TRACE = c_uint8 * TRACE


class Playouts:
    """The results so far of rival moves. The others play on at ``temperature``, in points."""

    def __init__(self, beliefs: Beliefs, temperature: float) -> None:
        self._beliefs, self._temperature = beliefs, float(temperature)
        self._marks = list(accumulate(beliefs.weights))
        self._shift = beliefs.rng[0] / (1 << 64)
        self._results: dict[Move, Array] = {}
        self._traces: dict[Move, list[bytes]] = defaultdict(list)
        self._batches: list[tuple[Array, int]] = []
        """The layouts that each batch picked, and the generator's state before it."""

    def add(self, moves: Sequence[Move], count: int) -> None:
        """Play each move out on the same ``count`` layouts, picked evenly by their weights."""
        marks, rng = self._marks, self._beliefs.rng
        self._shift = shift = (self._shift + _STRIDE) % 1
        picks = ints([bisect_left(marks, (i + shift) / count * marks[-1]) for i in range(count)])
        self._batches.append((picks, rng[0]))
        self._play(moves, picks, rng)

    def top_up(self, move: Move, least: int) -> None:
        """Play a move out at least so often, first on the layouts that others went on to."""
        while (missing := least - self.count(move)) > 0:
            done = len(self._traces[move])
            if done == len(self._batches):
                self.add([move], missing)
            else:
                picks, seed = self._batches[done]
                self._play([move], picks, ints([seed]))

    def _play(self, moves: Sequence[Move], picks: Array, rng: Array) -> None:
        states, known = self._beliefs.states, self._beliefs.knowledge
        plans = zeros(_PLAN, len(moves))
        plans[:] = [(*actions_of(move), HIDDEN)[:2] for move in moves]
        engines = known.engine, *self._beliefs.others
        played = _try(states, picks, plans, known.place, engines, self._temperature, rng)
        for move, results, traces in zip(moves, *played, strict=True):
            earlier: Array = self._results.get(move, _NO_RESULTS)
            self._results[move] = over(_RESULT, bytearray().join((earlier, results)))
            self._traces[move].append(bytes(traces))

    def traces(self, move: Move, most: int) -> Traces:
        """Return what happened in a move's first playouts."""
        rows = b"".join(self._traces[move])[: most * TRACE]
        return Traces(self._beliefs.knowledge.view, rows)

    def each(self, move: Move, measure: str) -> Sequence[float]:
        """Return one of the `Measures` for each of a move's playouts."""
        figures = memoryview(bytes(self._results[move])).cast("d")
        return figures[Measures._fields.index(measure) :: len(Measures._fields)].tolist()

    def deal(self, move: Move, playout: int) -> Deal:
        """Return one of a move's playouts as a finished deal, with its imagined cards."""
        actions = self.traces(move, playout + 1).actions(playout)
        return imagined_deal(self._beliefs.knowledge.view, self._layout(playout), actions)

    def hands(self, playout: int) -> Sequence[int]:
        """Return the hands that one of the playouts starts from, as bits, by place."""
        return list(self._layout(playout)[DrawnLayouts.HANDS])

    def _layout(self, playout: int) -> Array:
        picked = chain.from_iterable(picks for picks, _ in self._batches)
        return self._beliefs.rows[next(islice(picked, playout, None))]

    def count(self, move: Move) -> int:
        """Return how often a move was played out."""
        return len(self._results[move]) if move in self._results else 0

    def worth(self, move: Move) -> float:
        """Return a move's mean worth."""
        return self.means(move).worth

    def variance(self, move: Move, rival: Move) -> float:
        """Return the variance of the gap in worth between two moves, on their shared layouts."""
        return _summary(self._results[move], self._results[rival])[1].worth

    def means(self, move: Move) -> Measures:
        """Return a move's mean in each measure."""
        return _summary(self._results[move])[0]

    def gap(self, move: Move, rival: Move) -> tuple[Measures, Measures]:
        """Return by how much a rival beats a move on their shared layouts, and the errors."""
        gaps, variances = _summary(self._results[move], self._results[rival])
        share = 1 / min(self.count(move), self.count(rival)) + 1 / self._beliefs.effective_count
        return gaps, Measures(*(sqrt(variance * share) for variance in variances))


def _try(
    states: Array,
    picks: Array,
    plans: Array,
    me: int,
    engines: tuple[Engine, ...],
    temperature: float,
    rng: Array,
) -> tuple[Array, Array]:
    """Return the results and the traces, by plan and by pick."""
    made = tuple(zeros(array_type(row, len(picks)), len(plans)) for row in (_RESULT, _TRACE))
    scratch = repeated(states, 1)
    call("try_plans", states, picks, plans, me, scratch, *engines, temperature, rng, *made)
    return made[0], made[1]


def _summary(results: Array, rivals: Array = _NO_RESULTS) -> tuple[Measures, Measures]:
    summary = zeros(_RESULT, 2)
    call("summarise", results, rivals, summary)
    return Measures(*summary[0][:]), Measures(*summary[1][:])


def mean_score(deal: Deal, seat: int, playouts: int, temperature: float) -> float:
    """Return what a seat scores, on average, when the network plays a deal's cards afresh."""
    states, engine = setting_of(deal), engine_of(weights_for(deal.rules.players))
    call("replay", states, layout_of(deal), ints([]))
    picks, no_plan = zeros(c_int64, playouts), (_PLAN * 1)((HIDDEN, HIDDEN))
    me = place_of(deal, seat)
    results, _ = _try(states, picks, no_plan, me, (engine,) * 3, float(temperature), ints([1]))
    return _summary(results[0])[0].points
