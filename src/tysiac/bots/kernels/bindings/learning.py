"""From finished deals to a model of one seat."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Sequence
from ctypes import c_double, c_int16, c_int64
from pathlib import Path
from typing import NamedTuple

from tysiac.bots.kernels.backends import call, prepared
from tysiac.bots.kernels.bindings.arrays import ints, over, zeros
from tysiac.bots.kernels.bindings.encoding import actions_of, layout_of, setting
from tysiac.bots.kernels.bindings.engine import ROW, SeatModel, engine_of
from tysiac.bots.kernels.learning.state import CHOICE, DEAL, INPUT, OPTION, WEIGHT, Seen
from tysiac.bots.kernels.network.shapes import SEAT_ROWS, WIDTH
from tysiac.bots.kernels.rules.state import STATE
from tysiac.deal import Deal
from tysiac.position import as_dealt
from tysiac.rules import Rules
from tysiac.view import View

# Room for one deal, on average. A table of two needs about half of it.
_CHOICES, _OPTIONS, _INPUTS = 24, 120, 6000


class Watched(NamedTuple):
    """One seat's part in a finished deal."""

    rules: Rules
    setting: bytes
    story: bytes
    """The layout, the number of actions, and each action with whether the seat chose it."""


def watched(deal: Deal | View, seat: int, left_out: Collection[int] = ()) -> Watched:
    """Return a seat's part in a deal that is over, less the plies that it did not choose."""
    dealer, standings = as_dealt(deal)
    steps = [
        number
        for ply, (mover, move) in enumerate(deal.history)
        for action in actions_of(move)
        for number in (action, mover == seat and ply not in left_out)
    ]
    story = ints([*layout_of(deal), len(steps) // 2, *steps])
    states = setting(deal.rules, standings, dealer, deal.number)
    return Watched(deal.rules, bytes(states), bytes(story))


class Fit:
    """A seat's choices in some deals, oldest first, and the model so far. It starts as shipped."""

    def __init__(self, deals: Sequence[Watched], weights: Path) -> None:
        self._weights, room = weights, len(deals) + 1
        self._seen = seen = Seen(
            choices=zeros(c_int64 * CHOICE, room * _CHOICES),
            options=zeros(c_double * OPTION, room * _OPTIONS),
            first_inputs=zeros(c_int64, room * _OPTIONS),
            inputs=zeros(c_int16 * INPUT, room * _INPUTS),
            weights=zeros(c_double * WEIGHT, SEAT_ROWS * WIDTH),
        )
        self._ready, self._rows = Seen(*map(prepared, seen)), zeros(ROW, SEAT_ROWS)
        states = over(STATE, bytearray().join(deal.setting for deal in deals))
        stories = over(c_int64, bytearray().join(deal.story for deal in deals))
        self._count = call("watch", states, stories, engine_of(weights), self._ready)

    def learn(self, deals: int, passes: int) -> None:
        """Go on fitting the model to the first so many deals."""
        call("learn", self._ready, self._before(deals), passes, self._rows)

    def likelihood(self, deal: int) -> float:
        """Return the model's chance of all the choices in one deal."""
        chance = zeros(c_double, 1)
        call("likelihood_of", self._ready, self._before(deal), self._before(deal + 1), chance)
        return float(chance[0])

    @property
    def model(self) -> SeatModel:
        """The model so far."""
        return SeatModel(self._weights, bytes(self._rows))

    def _before(self, deal: int) -> int:
        return bisect_left(self._seen.choices, deal, hi=self._count, key=lambda row: row[DEAL])
