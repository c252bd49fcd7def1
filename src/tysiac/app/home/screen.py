"""The first screen's answers. The site's build stores a newcomer's, to show before it starts."""

from collections.abc import Sequence

from tysiac.app.games import opponents
from tysiac.app.rating.current import rated
from tysiac.app.store.port import Results
from tysiac.protocol.games import CalendarDay
from tysiac.protocol.home import Achievements, Home, UnfinishedGame
from tysiac.protocol.rule_book import rule_book
from tysiac.protocol.rule_sets import RuleSet


def first_screen(
    name: str | None,
    unfinished: list[UnfinishedGame],
    sets: Sequence[RuleSet] = (),
    daily: Sequence[CalendarDay] = (),
    *,
    ready: bool,
) -> Home:
    return {
        "name": name,
        "unfinished": unfinished,
        "sets": sets,
        "daily": daily,
        **rule_book(),
        "ready": ready,
    }


def newcomers_answers() -> dict[str, object]:
    """By the name of the request."""
    return {
        "GetHome": first_screen(None, [], ready=True),
        "GetAchievements": Achievements(rating=rated([], ()), streaks={}),
        "GetOpponents": opponents.listed(Results()),
    }
