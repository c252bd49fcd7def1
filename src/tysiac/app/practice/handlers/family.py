"""The family's table: sharing a day, the week, and removing someone. `OpenChallenge` adds them."""

from tysiac.app.context import Context, handles
from tysiac.app.practice import shared_days
from tysiac.app.practice.sheet import find
from tysiac.app.practice.week import week_of
from tysiac.formats.challenge_link import day_code_of
from tysiac.practice.daily import open_day
from tysiac.protocol.fives import GetWeek, RemovePerson, ShareDay, Week
from tysiac.refusals import Refusal
from tysiac.table.names import clean_name


@handles(ShareDay)
async def share(context: Context, request: ShareDay) -> str:
    name, now = clean_name(request.name), context.ports.clock.time()
    five = await context.store.read(find, context.player, request.five, now)
    if not (five.day and five.deals):
        raise Refusal("not_now")
    ids = await context.store.run(shared_days.own_ids, context.player, now)
    return day_code_of(five, name, ids, now)


@handles(GetWeek)
async def week(context: Context, request: GetWeek) -> Week:
    day = open_day(request.day, context.ports.clock.time())
    return await context.store.read(week_of, context.player, day)


@handles(RemovePerson)
async def remove(context: Context, request: RemovePerson) -> None:
    now = context.ports.clock.time()
    await context.store.run(shared_days.remove, context.player, request.sender, now)
