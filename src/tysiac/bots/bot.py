"""The twelve opponents, of whom five are the levels, behind one class."""

from __future__ import annotations

import secrets
from typing import Protocol

from tysiac.bots.beginner import Beginner
from tysiac.moves import Move
from tysiac.view import View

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


class Player(Protocol):
    """Anything that can take a seat."""

    def choose(self, view: View) -> Move | str:
        """Return a move, or its text, for the seat on turn."""


class Bot:
    """One of the `OPPONENTS`. The same level, seed and view always give the same move."""

    def __init__(self, level: str = "club", seed: int | None = None) -> None:
        if level not in OPPONENTS:
            names = ", ".join(dict.fromkeys((*LEVELS, *OPPONENTS)))
            raise ValueError(f"unknown level {level!r}: use {names}")
        self.level = level
        self.seed = secrets.randbits(63) if seed is None else seed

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

        styles = STYLES_FOR_TWO if view.rules.players == 2 else STYLES
        return styles[self.level].choose(view, self.seed)

    def __repr__(self) -> str:
        return f"Bot({self.level!r}, seed={self.seed})"


class UncompiledBot(Bot):
    """Makes a `Bot`'s moves in plain Python, so a level that does not search needs no compiler."""

    def choose(self, view: View) -> Move:
        """Return a move for the seat on turn."""
        if self.level == "beginner":
            return super().choose(view)
        from tysiac.bots.kernels.jit import uncompiled

        with uncompiled():
            return super().choose(view)
