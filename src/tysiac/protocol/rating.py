"""Requests for the player's rating, and their answers."""

from typing import TypedDict

from tysiac.protocol.base import Request
from tysiac.protocol.course import CourseStep


class PlayerRating(TypedDict):
    """How well the player has been deciding, on the opponents' scale."""

    value: int | None
    provisional: bool
    deals: int
    """The graded deals that it comes from."""
    needs: int
    """How many more of them it takes to appear or, once it has, to stop being provisional."""
    nearest: str | None
    """The opponent whose rating is closest."""
    suggested: str
    """The opponent of the rung to try next."""
    behind: bool
    """Whether recent deals have yet to be graded."""


class GetRating(Request[PlayerRating]):
    """The rating as it stands. It grades nothing."""


class Ungraded(TypedDict):
    """A finished deal that the coach has yet to grade, in either a game or a five."""

    game: str | None
    five: str | None
    deal: int


class GetUngraded(Request[list[Ungraded]]):
    """The recent deals that the rating still lacks, newest first."""


class RatingHistory(TypedDict):
    """The rating, and how it came about."""

    rating: PlayerRating
    points: list[tuple[float, int]]
    """Times and the rating then, oldest first."""
    opponents: dict[str, int]
    """Their ratings, weakest first."""


class GetRatingHistory(Request[RatingHistory]):
    """The rating over time."""


class CostliestLesson(TypedDict):
    """The theme that cost the most in a game or a five, and its costliest move."""

    theme: str
    deal: int
    ply: int
    table: str
    """Whose review shows it. Each deal of a five is the first at a table of its own."""


class RatingChange(TypedDict):
    """What a game or a five has done to the rating, and what to take from it."""

    rating: PlayerRating
    change: int | None
    """Against the rating without its deals, if there is one and any of them counts."""
    counted: int
    helped: int
    """Its deals that are left out, for a hint, the tutor or a take-back."""
    ungraded: list[Ungraded]
    """Until these are graded, the rest is incomplete."""
    lesson: CostliestLesson | None
    practise: bool
    """Whether the next thing to do is the lesson's puzzles."""
    step: CourseStep | None
    """If not, it is this step of the course. With neither, it is the suggested rung."""


class GetRatingChange(Request[RatingChange]):
    """Name one of the player's games, or one of their fives."""

    game: str | None = None
    five: str | None = None
