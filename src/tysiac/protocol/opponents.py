"""The requests about the twelve opponents."""

from typing import TypedDict

from tysiac.formats.themes import Theme
from tysiac.protocol.base import Request
from tysiac.protocol.explanations import Phrase


class Opponent(TypedDict):
    """One opponent, and the player's finished games against them."""

    id: str
    rating: int
    margin: int
    """Half the width of the rating's 95% interval."""
    games: int
    won: int
    """How many of those the player won."""


class GetOpponents(Request[list[Opponent]]):
    """All twelve, weakest first."""


class NoticedHabit(TypedDict):
    """One of the player's habits, and the decision that is its example."""

    title: Phrase
    count: Phrase
    example: Phrase
    theme: Theme
    game: str
    deal: int
    """Counted from 1."""
    ply: int


class Noticed(TypedDict):
    """What the opponent who learns has seen of the player."""

    watched: int
    """How many deals."""
    forgotten: bool
    """Whether she was ever told to forget."""
    habits: list[NoticedHabit]


class GetNoticed(Request[Noticed]):
    """Up to three habits, costliest first."""


class Forget(Request[None]):
    """Make her forget every game that has been begun so far. No game is deleted."""
