"""The twelve opponents, and the player's record against each."""

from tysiac.app.context import Context, handles
from tysiac.app.games.opponents import listed
from tysiac.app.tables.mode import kinds_against_the_computer
from tysiac.bots import OPPONENTS
from tysiac.protocol.opponents import GetOpponents, Opponent


@handles(GetOpponents)
async def opponents(context: Context, _: GetOpponents) -> list[Opponent]:
    alone = kinds_against_the_computer()
    return listed(
        await context.store.read(lambda db: db.results_of(context.player, alone, OPPONENTS))
    )
