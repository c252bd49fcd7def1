"""How far a player has got with each day's five."""

from datetime import date

from tysiac.app.practice import briefs, progress
from tysiac.app.practice.briefs import Brief
from tysiac.app.store.port import Transaction
from tysiac.formats.progress import DEALS_IN_FIVE
from tysiac.practice.daily import daily_id, days_now
from tysiac.protocol.games import CalendarDay
from tysiac.rules import PRESETS

Days = dict[str, Brief]


def days_of(db: Transaction, player: str) -> Days:
    return briefs.of_kind(db, player, progress.DAILY)


def latest_days(db: Transaction, player: str, now: float) -> list[CalendarDay]:
    """Whichever day it is for the player, its fives are among these."""
    names = [daily_id(str(day), preset) for day in days_now(now) for preset in PRESETS]
    days = briefs.from_fives(db, player, progress.DAILY, name=names)
    return [listed_day(name, days[name]) for name in names if name in days]


def kept_days(days: Days) -> set[date]:
    """Those that count towards a streak."""
    return {
        date.fromisoformat(name.partition(".")[0])
        for name, five in days.items()
        if five.on_its_day and five.deals == DEALS_IN_FIVE
    }


def listed_day(name: str, five: Brief) -> CalendarDay:
    day, _, preset = name.partition(".")
    return {
        "day": day,
        "preset": preset,
        "deals": five.deals,
        "done": five.deals == DEALS_IN_FIVE,
        "on_its_day": five.on_its_day,
    }
