"""Today's five, and the calendar."""

import json
from datetime import date

from tysiac.app.context import Context, handles
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.formats.progress import DEALS_IN_FIVE
from tysiac.practice.daily import FIRST_DAY, begun_early, daily_id, days_now, read_day, streaks
from tysiac.protocol.fives import Calendar, GetCalendar
from tysiac.protocol.games import CalendarDay
from tysiac.rules import PRESETS


@handles(GetCalendar)
async def calendar(context: Context, request: GetCalendar) -> Calendar:
    today = read_day(request.today)
    rows = await context.store.read(
        lambda db: db.find(ProgressRow, player_id=context.player, kind=progress.DAILY)
    )
    days = [_listed(row) for row in sorted(rows, key=lambda row: row.name)]
    kept = {date.fromisoformat(day["day"]) for day in days if day["done"] and day["on_its_day"]}
    streak, longest = streaks(kept, today)
    return {"first": str(FIRST_DAY), "days": days, "streak": streak, "longest": longest}


def latest_days(db: Transaction, player: str, now: float) -> list[CalendarDay]:
    """Whichever day it is for the player, its fives are among these."""
    names = (daily_id(str(day), preset) for day in days_now(now) for preset in PRESETS)
    rows = [db.first(ProgressRow, player_id=player, kind=progress.DAILY, name=n) for n in names]
    return [_listed(row) for row in rows if row]


def _listed(row: ProgressRow) -> CalendarDay:
    five = json.loads(row.body)  # Much quicker than reading years of them as `Five`s.
    deals = len(five["deals"])
    return {
        "day": five["day"],
        "preset": row.name.partition(".")[2],
        "deals": deals,
        "done": deals == DEALS_IN_FIVE,
        "on_its_day": five["on_its_day"] or begun_early(five["day"], five["created"]),
    }
