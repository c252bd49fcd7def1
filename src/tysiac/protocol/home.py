"""The request for the first screen."""

from collections.abc import Sequence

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
    """The fives of the days that it may be for the player."""
    streaks: dict[str, int]
    """The streak on each of those days."""
    rating: PlayerRating
    ready: bool


class GetHome(Request[Home]):
    """The first screen."""
