"""A seat's view, in the form that the kernels read."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int64
from pathlib import Path

from tysiac.bots.kernels.backends import call
from tysiac.bots.kernels.bindings.arrays import zeros
from tysiac.bots.kernels.bindings.encoding import history_of, mask_of, place_of, setting_of
from tysiac.bots.kernels.bindings.engine import engine_of, weights_for
from tysiac.bots.kernels.network.shapes import Engine
from tysiac.bots.kernels.rules.state import HIDDEN, LAYOUT, MUSIK, NO_TRUMPS, NOW, PARTED
from tysiac.cards import Card
from tysiac.view import View


class Knowledge:
    """Only what the rules in force prove, for the seat on turn. It never guesses.

    The network that reads it has the shipped weights, unless a file of others is named.
    """

    def __init__(self, view: View, weights: Path | None = None) -> None:
        if view.turn != view.seat:
            raise ValueError("it is not this seat's turn")
        self.view, self.weights = view, weights or weights_for(view.rules.players)
        self.place, self.history = place_of(view, view.seat), history_of(view.history)
        layout = zeros(c_int64, LAYOUT)
        layout[PARTED:NOW], layout[MUSIK] = (HIDDEN, HIDDEN), mask_of(view.musik)
        self.states = setting_of(view)
        call("replay", self.states, layout, self.history)
        hands = [0, 0, 0]
        hands[self.place] = mask_of(view.hand)
        self.states[0].hands[:] = hands

    @property
    def engine(self) -> Engine:
        """This thread's engine for the weights."""
        return engine_of(self.weights)

    def ignore_conceding(self) -> None:
        """Take the rules to have no conceding."""
        self.states[0].concede = 0

    def ignore_trumps(self) -> None:
        """Take no suit to be trumps. Only on lead does that leave the legal moves as they are."""
        self.states[0].trumps = NO_TRUMPS

    def forget(self, cards: Iterable[Card], voids: Iterable[int], lump: int) -> None:
        """Forget that others played these cards to past tricks, and what these seats lack.

        The points taken are rounded to the nearest ``lump``.
        """
        state = self.states[0]
        lost = mask_of(cards) & ~(state.on_table | state.played[self.place])
        state.played[:] = [played & ~lost for played in state.played[:]]
        state.points[:] = [(taken + lump // 2) // lump * lump for taken in state.points[:]]
        for seat in voids:
            state.lacks[place_of(self.view, seat)] = 0
