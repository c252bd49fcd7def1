"""The request for a player's statistics."""

from tysiac.app.coaching.statistics import Tally
from tysiac.app.context import Context, handles
from tysiac.protocol.statistics import GetStatistics, Statistics


@handles(GetStatistics)
async def figures(context: Context, _: GetStatistics) -> Statistics:
    tally = await context.store.read(Tally, context.player)
    context.backlog.add(reversed(tally.unread))
    return await context.ports.workers.run("short", tally.summary)
