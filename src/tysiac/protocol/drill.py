"""The counting drill's questions. Its table is a `NewTable` of the kind ``drill``."""

from typing import Literal, TypedDict

from tysiac.protocol.base import Request

Topic = Literal["trumps", "high", "needs"]
Place = Literal["played", "yours", "discarded", "out"]
"""``discarded`` is by the player. A card in none of the other places is ``out``."""


class DrillQuestion(TypedDict):
    """A question with its answer, and the cards that give it."""

    topic: Topic
    card: str | None
    """The one that may be high."""
    choices: list[int]
    answer: int
    """Yes is 1, and no is 0."""
    places: list[tuple[Place, list[str]]]
    """Where the trumps are, or the cards above `card`."""
    tricks: list[tuple[list[str], int]]
    """The bidder's, each with its points."""


class GetDrillQuestion(Request[DrillQuestion | None]):
    """What the drill asks before the player's move at this ply, if anything."""

    table: str
    ply: int
