"""Which five belongs to a day, and the streak."""

from collections.abc import Mapping, Set
from datetime import UTC, date, datetime, timedelta

from tysiac.bots.version import ENGINE_VERSION
from tysiac.formats.progress import Five
from tysiac.refusals import Refusal
from tysiac.rules import PRESETS, Rules

FIRST_DAY = date(2026, 1, 1)
_DAY = timedelta(days=1)


def days_now(now: float) -> list[date]:
    """The days that it may be somewhere, in order."""
    today = datetime.fromtimestamp(now, UTC).date()
    return [today - _DAY, today, today + _DAY]


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Refusal("daily.bad_day") from None
    if str(day) != text:
        raise Refusal("daily.bad_day")
    return day


def open_day(text: str, now: float) -> date:
    """A day that has a five, and has come somewhere."""
    day = read_day(text)
    if day < FIRST_DAY:
        raise Refusal("daily.bad_day")
    if day > days_now(now)[-1]:
        raise Refusal("daily.not_yet")
    return day


def begun_early(day: str, created: float) -> bool:
    """Whether it was begun before its day had come everywhere, as a friend's link allows."""
    return created < datetime.fromisoformat(f"{day}T00:00-12:00").timestamp()


def daily_id(day: str, preset: str) -> str:
    """It is also the seed."""
    return f"{day}.{preset}"


def daily(five_id: str, now: float) -> Five:
    """A day's five, with nothing played."""
    day, _, preset = five_id.partition(".")
    open_day(day, now)
    if preset not in PRESETS:
        raise Refusal("daily.bad_preset")
    return Five(five_id, Rules.preset(preset).changed_options(), ENGINE_VERSION, now, day)


def streaks(days: Set[date], today: date) -> tuple[int, int]:
    """The run that is going on, and the longest."""
    runs = runs_of(days)
    return going_on(runs, today), max(runs.values(), default=0)


def runs_of(days: Set[date]) -> dict[int, int]:
    """By each day's ordinal, how many in a row there were up to it."""
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days)):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs


def going_on(runs: Mapping[int, int], today: date) -> int:
    """An unplayed today has not yet ended a run."""
    return max(runs.get(today.toordinal() + step, 0) for step in (-1, 0, 1))
