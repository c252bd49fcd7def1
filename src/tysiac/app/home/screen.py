"""The first screen's answer. The site's build stores a newcomer's, to show before it starts."""

from collections.abc import Sequence

from tysiac.bots import LEVELS
from tysiac.protocol.games import CalendarDay
from tysiac.protocol.home import Home, UnfinishedGame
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
        "levels": LEVELS,
        "ready": ready,
    }
