"""Requests about puzzles. An id is a shipped puzzle's number, or names the player's own mistake."""

from collections.abc import Sequence
from typing import TypedDict

from tysiac.formats.structs import Options
from tysiac.formats.themes import Theme
from tysiac.protocol.base import Request
from tysiac.protocol.coach import Example, Step, Verdict


class ThemeCount(TypedDict):
    """How many of a theme's puzzles there are, and how many are solved."""

    theme: Theme
    puzzles: int
    solved: int


class PuzzleProgress(TypedDict):
    """What the puzzles' own screen shows."""

    rating: int
    tried: int
    themes: list[ThemeCount]
    due: int
    """The player's own mistakes that can be asked now."""
    waiting: int


class GetPuzzleProgress(Request[PuzzleProgress]):
    """The player's rating, and what is left to solve."""


class GetNextPuzzle(Request[str]):
    """The id of an own mistake that is due, or of a puzzle near the rating, under like rules."""

    preset: str = "standard"
    theme: Theme | None = None
    after: str | None = None
    """The one just seen, which is not given again."""


class PuzzleView(TypedDict):
    """A decision from its seat's view. Unseen cards are `??`."""

    seat: int
    rules: Options
    scores: Sequence[int]
    steps: list[Step]
    """From the deal to the decision."""
    own: bool
    rating: int


class GetPuzzle(Request[PuzzleView]):
    """Nothing in the answer gives the solution away."""

    puzzle: str


class Marking(TypedDict):
    """What came of an answer."""

    right: bool
    best: str
    rating: int
    change: int | None
    """Only the first answer to a shipped puzzle is rated."""
    difficulty: int | None
    back_in: int | None
    """The days until an own mistake is asked again."""


class AnswerPuzzle(Request[Marking]):
    """Store an answer. With no move, the player gives up."""

    puzzle: str
    move: str | None = None


class ExplainPuzzle(Request[Verdict]):
    """Why the answer beats a wrong move, or else the one that tempts."""

    puzzle: str
    move: str | None = None


class GetPuzzleExample(Request[Example]):
    """An explanation's two moves played out."""

    puzzle: str
    better: str
    other: str
