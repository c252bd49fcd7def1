"""The twelve opponents, and the player's record against each."""

from tysiac.app.context import Context, handles
from tysiac.app.games.opponents import listed
from tysiac.app.tables.mode import MODES, kinds_of_own_play
from tysiac.bots import OPPONENTS
from tysiac.protocol.opponents import GetOpponents, Opponent


@handles(GetOpponents)
async def opponents(context: Context, _: GetOpponents) -> list[Opponent]:
    # Among friends a seat changes hands, so a game there is not one against its computer.
    alone = [kind for kind in kinds_of_own_play() if not MODES[kind].with_friends]
    return listed(
        await context.store.read(lambda db: db.results_of(context.player, alone, OPPONENTS))
    )
