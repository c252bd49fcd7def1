"""The request for a player's statistics."""

from tysiac.app.coaching import own_deals
from tysiac.app.coaching.statistics import Tally
from tysiac.app.context import Context, handles
from tysiac.protocol.statistics import GetStatistics, Statistics

# So that their notes do not pile up in memory, and a move waits for only a few.
_READ_AT_ONCE = 10


@handles(GetStatistics)
async def figures(context: Context, _: GetStatistics) -> Statistics:
    store, tally = context.store, Tally()
    games = (await store.read(own_deals.latest_games, context.player))[::-1]
    for start in range(0, len(games), _READ_AT_ONCE):
        for game in await store.read(own_deals.with_deals, games[start : start + _READ_AT_ONCE]):
            tally.add(*game)
    context.backlog.add(reversed(tally.unread))
    return await context.ports.workers.run("short", tally.summary)
