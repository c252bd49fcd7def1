"""The request for the twelve opponents."""

from typing import TypedDict

from tysiac.protocol.base import Request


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
