"""A newcomer's first screen. The site's build stores it, to show before the engine starts."""

from tysiac.app.rating.current import rated
from tysiac.protocol.home import Home
from tysiac.protocol.rule_book import rule_book


def newcomers_screen(*, ready: bool) -> Home:
    return {
        "name": None,
        "unfinished": [],
        "sets": [],
        "daily": [],
        "streaks": {},
        "rating": rated([], ()),
        **rule_book(),
        "ready": ready,
    }
