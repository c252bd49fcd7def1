"""What a seat can work out about the cards that it cannot see."""

from __future__ import annotations

import numpy as np

from tysiac.bots.encoding import history_of, known_state, place_of
from tysiac.bots.kernels.bits import cards_of
from tysiac.bots.kernels.layouts import draw_layouts, may_hold, must_hold
from tysiac.bots.kernels.play import LAYOUT
from tysiac.bots.kernels.sight import unseen
from tysiac.bots.kernels.state import Ints
from tysiac.position import Cards
from tysiac.view import View


class Knowledge:
    """Only what the rules in force prove, for the seat on turn. It never guesses."""

    def __init__(self, view: View) -> None:
        if view.turn != view.seat:
            raise ValueError("it is not this seat's turn")
        self.view = view
        self.place = place_of(view, view.seat)
        self.history = history_of(view.history)
        self.states = known_state(view, self.history)

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or face down."""
        return cards_of(unseen(self.states.view(np.recarray)[0], self.place))

    def may_hold(self, seat: int) -> Cards:
        """Return the cards that another active seat may hold."""
        state = self.states.view(np.recarray)[0]
        return cards_of(may_hold(state, self.place, place_of(self.view, seat)))

    def must_hold(self, seat: int) -> Cards:
        """Return the cards that another active seat must hold."""
        state = self.states.view(np.recarray)[0]
        return cards_of(must_hold(state, self.place, place_of(self.view, seat)))

    def layouts(self, count: int, rng: np.random.Generator) -> Ints:
        """Draw up to ``count`` layouts that fit, all alike in chance, and at least one.

        `tysiac.bots.kernels.play` names the columns. Hands are by place, not by seat.
        """
        layouts = np.zeros((count, LAYOUT), np.int64)
        return layouts[: draw_layouts(self.states, rng.integers(1 << 62, size=1), layouts)]
