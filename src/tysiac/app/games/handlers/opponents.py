"""The twelve opponents, and the player's record against each."""

from collections import Counter

from tysiac.app.context import Context, handles
from tysiac.app.tables.mode import MODES, kinds_in_history
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.protocol.opponents import GetOpponents, Opponent

_ALL = 10**6


@handles(GetOpponents)
async def opponents(context: Context, _: GetOpponents) -> list[Opponent]:
    # Among friends a seat changes hands, so a game there is not one against its computer.
    alone = [kind for kind in kinds_in_history() if not MODES[kind].with_friends]
    games = await context.store.read(lambda db: db.games_of(context.player, _ALL, kind=alone))
    played, won = Counter[str | None](), Counter[str | None]()
    for seat, row in games:
        if row.winner is not None:
            played.update(row.opponents or ())
        if row.winner == seat:
            won.update(row.opponents or ())
    return [
        {
            "id": name,
            "rating": RATINGS[name].value,
            "margin": RATINGS[name].margin,
            "games": played[name],
            "won": won[name],
        }
        for name in OPPONENTS
    ]
