"""The request for a player's statistics."""

from tysiac.app.coaching import game_figures, own_deals
from tysiac.app.coaching.statistics import Tally
from tysiac.app.context import Context, handles
from tysiac.protocol.statistics import GetStatistics, Statistics


@handles(GetStatistics)
async def figures(context: Context, _: GetStatistics) -> Statistics:
    games, tally = await context.store.read(own_deals.latest_games, context.player), Tally()
    async for game in game_figures.of_games(context, games[::-1]):
        tally.add(*game)
    context.backlog.add(reversed(tally.unread))
    return await context.ports.workers.run("short", tally.summary)
