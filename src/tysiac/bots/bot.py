"""The twelve opponents, of whom five are the levels, behind one class."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from copy import copy
from typing import TYPE_CHECKING, Protocol

from tysiac.bots.beginner import Beginner
from tysiac.moves import Move
from tysiac.view import View

if TYPE_CHECKING:
    from tysiac.bots.learning import Acquaintance, SeatModel

LEVELS = ("beginner", "casual", "club", "expert", "master")
OPPONENTS = (
    "beginner",
    "gambler",
    "hoarder",
    "casual",
    "dreamer",
    "careful",
    "hasty",
    "club",
    "stubborn",
    "expert",
    "master",
    "champion",
)
"""Everyone that a `Bot` can be, weakest first."""
SEARCHING = ("stubborn", "expert", "master", "champion")
"""The opponents that cannot do without compiled kernels."""
LEARNER = "champion"
"""The one who learns how the others play."""


class Player(Protocol):
    """Anything that can take a seat."""

    def choose(self, view: View) -> Move | str:
        """Return a move, or its text, for the seat on turn."""


class Bot:
    """One of the `OPPONENTS`. The same level, seed and view always give the same move."""

    def __init__(self, level: str = "club", seed: int | None = None) -> None:
        self.level = _checked(level)
        self.seed = secrets.randbits(63) if seed is None else seed
        self._seats: Mapping[int, Acquaintance] = {}

    def having_watched(self, views: Iterable[View], known: Mapping[int, str] | None = None) -> Bot:
        """Return a bot that has also learnt from these views of finished deals, oldest first.

        ``known`` names the seats that our own opponents hold. One that does not learn returns
        itself.
        """
        views, known = list(views), {seat: _checked(name) for seat, name in (known or {}).items()}
        for number, view in enumerate(views, 1):
            if not isinstance(view, View):
                raise TypeError(f"item {number} is a {type(view).__name__}, and not a View")
            if view.result is None:
                raise ValueError(f"view {number} is not of a deal that has ended")
        if self.level != LEARNER:
            return self
        from tysiac.bots.learning import acquainted

        return self._with(acquainted(self._seats, views, known))

    def knowing(self, seats: Mapping[int, SeatModel | str]) -> Bot:
        """As `having_watched`, for whoever keeps the models. A name is one of the `OPPONENTS`."""
        if self.level != LEARNER:
            return self
        from tysiac.bots.learning import Acquaintance

        return self._with({seat: Acquaintance.of(model) for seat, model in seats.items()})

    def _with(self, seats: Mapping[int, Acquaintance]) -> Bot:
        bot = copy(self)
        bot._seats = seats  # noqa: SLF001 - one of this class
        return bot

    def choose(self, view: View) -> Move:
        """Return a move for the seat on turn."""
        if not view.legal_moves:
            raise ValueError(f"it is not seat {view.seat}'s turn")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if self.level == "beginner":
            return Beginner(self.seed).choose(view)
        # Imported late, since loading Numba takes a moment and a beginner does without.
        from tysiac.bots.levels import STYLES, STYLES_FOR_TWO
        from tysiac.bots.search.decision import Searcher

        styles = STYLES_FOR_TWO if view.rules.players == 2 else STYLES
        style = styles[self.level]
        if not self._seats:
            return style.choose(view, self.seed)
        assert isinstance(style, Searcher)
        models = {seat: each.model(view.rules.players) for seat, each in self._seats.items()}
        return style.choose(view, self.seed, models)

    def __repr__(self) -> str:
        return f"Bot({self.level!r}, seed={self.seed})"


def _checked(level: str) -> str:
    if level not in OPPONENTS:
        names = ", ".join(dict.fromkeys((*LEVELS, *OPPONENTS)))
        raise ValueError(f"unknown level {level!r}: use {names}")
    return level


class UncompiledBot(Bot):
    """Makes a `Bot`'s moves in plain Python, so a level that does not search needs no compiler."""

    def choose(self, view: View) -> Move:
        """Return a move for the seat on turn."""
        if self.level == "beginner":
            return super().choose(view)
        from tysiac.bots.kernels.jit import uncompiled

        with uncompiled():
            return super().choose(view)
