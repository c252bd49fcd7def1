"""The calendar of daily fives, and the streak."""

from tysiac.app.context import Context, handles
from tysiac.app.practice.calendar import days_of, kept_days, listed_day
from tysiac.practice.daily import FIRST_DAY, read_day, streaks
from tysiac.protocol.fives import Calendar, GetCalendar


@handles(GetCalendar)
async def calendar(context: Context, request: GetCalendar) -> Calendar:
    today = read_day(request.today)
    days = await context.store.read(days_of, context.player)
    streak, longest = streaks(kept_days(days), today)
    listed = [listed_day(name, days[name]) for name in sorted(days)]
    return {"first": str(FIRST_DAY), "days": listed, "streak": streak, "longest": longest}
