"""The twelve opponents, and the player's record against each."""

from tysiac.app.context import Context, handles
from tysiac.app.games.opponents import listed
from tysiac.app.tables.mode import MODES, kinds_of_own_play
from tysiac.protocol.opponents import GetOpponents, Opponent

_ALL = 10**6


@handles(GetOpponents)
async def opponents(context: Context, _: GetOpponents) -> list[Opponent]:
    # Among friends a seat changes hands, so a game there is not one against its computer.
    alone = [kind for kind in kinds_of_own_play() if not MODES[kind].with_friends]
    games = await context.store.read(lambda db: db.games_of(context.player, _ALL, kind=alone))
    return listed(games)
