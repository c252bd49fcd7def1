"""The requests for the first screen."""

from collections.abc import Sequence
from typing import TypedDict

from tysiac.protocol.base import Request
from tysiac.protocol.games import CalendarDay, ListedGame
from tysiac.protocol.rating import PlayerRating
from tysiac.protocol.rule_book import RuleBook
from tysiac.protocol.rule_sets import RuleSet


class UnfinishedGame(ListedGame):
    """A game to go on with."""

    started: bool
    target: int
    guided: bool
    """Whether it is a lesson whose guided deal is unfinished."""


class Home(RuleBook):
    """What the first screen shows."""

    name: str | None
    unfinished: list[UnfinishedGame]
    sets: Sequence[RuleSet]
    daily: Sequence[CalendarDay]
    ready: bool


class GetHome(Request[Home]):
    """The first screen."""


class Achievements(TypedDict):
    """What the player has built up."""

    rating: PlayerRating
    streaks: dict[str, int]
    """The streak on each day that it may be for the player, unless there is none."""


class GetAchievements(Request[Achievements]):
    """It reads much more than `GetHome`, which every screen needs, so nothing waits for it."""
