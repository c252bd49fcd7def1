"""How far a player has got with each day's five."""

import json
from collections.abc import Iterable
from datetime import date

from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.formats.progress import DEALS_IN_FIVE
from tysiac.practice.daily import begun_early, daily_id, days_now
from tysiac.protocol.games import CalendarDay
from tysiac.rules import PRESETS


def latest_days(db: Transaction, player: str, now: float) -> list[CalendarDay]:
    """Whichever day it is for the player, its fives are among these."""
    names = (daily_id(str(day), preset) for day in days_now(now) for preset in PRESETS)
    rows = [db.first(ProgressRow, player_id=player, kind=progress.DAILY, name=n) for n in names]
    return [_listed_day(row) for row in rows if row]


def days_of(db: Transaction, player: str) -> list[CalendarDay]:
    rows = db.find(ProgressRow, player_id=player, kind=progress.DAILY)
    return [_listed_day(row) for row in sorted(rows, key=lambda row: row.name)]


def kept_days(days: Iterable[CalendarDay]) -> set[date]:
    """Those that count towards a streak."""
    return {date.fromisoformat(day["day"]) for day in days if day["done"] and day["on_its_day"]}


def _listed_day(row: ProgressRow) -> CalendarDay:
    five = json.loads(row.body)  # Much quicker than reading years of them as `Five`s.
    deals = len(five["deals"])
    return {
        "day": five["day"],
        "preset": row.name.partition(".")[2],
        "deals": deals,
        "done": deals == DEALS_IN_FIVE,
        "on_its_day": five["on_its_day"] or begun_early(five["day"], five["created"]),
    }
