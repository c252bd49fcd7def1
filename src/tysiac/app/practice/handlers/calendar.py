"""The calendar of daily fives, and the streak."""

from datetime import date

from tysiac.app.context import Context, handles
from tysiac.app.practice import progress
from tysiac.app.practice.calendar import listed_day
from tysiac.app.store.rows import ProgressRow
from tysiac.practice.daily import FIRST_DAY, read_day, streaks
from tysiac.protocol.fives import Calendar, GetCalendar


@handles(GetCalendar)
async def calendar(context: Context, request: GetCalendar) -> Calendar:
    today = read_day(request.today)
    rows = await context.store.read(
        lambda db: db.find(ProgressRow, player_id=context.player, kind=progress.DAILY)
    )
    days = [listed_day(row) for row in sorted(rows, key=lambda row: row.name)]
    kept = {date.fromisoformat(day["day"]) for day in days if day["done"] and day["on_its_day"]}
    streak, longest = streaks(kept, today)
    return {"first": str(FIRST_DAY), "days": days, "streak": streak, "longest": longest}
