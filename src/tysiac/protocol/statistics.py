"""The request for a player's statistics, and its answer."""

from dataclasses import dataclass
from typing import TypedDict

from tysiac.protocol.base import Request


@dataclass(frozen=True)
class Count:
    """How often something was dealt, beside the mean and variance that a fair shuffle gives."""

    dealt: int = 0
    expected: float = 0.0
    variance: float = 0.0


@dataclass(frozen=True)
class Facts:
    """What one seat's finished deals show without any search."""

    deals: int = 0
    hands: int = 0
    contracts: int = 0
    made: int = 0
    aces: Count = Count()
    marriages: Count = Count()


@dataclass(frozen=True)
class Mean:
    """The mean loss of some decisions and its 95% margin, or None for too few of them."""

    decisions: int
    loss: float | None = None
    margin: float | None = None


class Wins(TypedDict):
    """Finished games in which this was the strongest opponent, or those with ``friends``."""

    against: str
    games: int
    won: int
    par: float


class Luck(TypedDict):
    """How often something was dealt, and whether that is within chance."""

    dealt: int
    expected: float
    verdict: str


class Slip(TypedDict):
    """One of the player's marked decisions, and where its review is."""

    game: str
    deal: int
    ply: int
    loss: float
    played: float
    """When its game was last played."""


class ThemeCost(TypedDict):
    """What one kind of mistake has cost the player."""

    theme: str
    slips: int
    loss: float
    examples: list[Slip]
    halves: tuple[int, int]
    """Its slips in the earlier half of the deals, and in the later."""
    trend: str


class Statistics(TypedDict):
    """A player's record over their latest games."""

    wins: list[Wins]
    facts: Facts
    luck: dict[str, Luck]
    overall: Mean
    stages: dict[str, Mean]
    periods: list[tuple[float, Mean]]
    trend: str
    themes: list[ThemeCost]
    """The costliest first."""
    themed_deals: int
    """The deals that they come from. An earlier coach's reviews name no themes."""
    undone: int
    """Deals left out because a move was taken back."""
    unread: int
    """Older games whose figures are still being worked out."""
    ungraded: list[tuple[str, int]]
    """Each game and deal that has no review yet, newest first."""


class GetStatistics(Request[Statistics]):
    """The player's statistics."""
