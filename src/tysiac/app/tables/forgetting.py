"""When a player last told the learner to forget. She watches only the games begun since."""

import json
import math

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PlayerRow, ProgressRow
from tysiac.bots.bot import LEARNER
from tysiac.formats.structs import encode

NEVER = -math.inf
_KIND = "forgetting"


def time_of(db: Transaction, player: str) -> float:
    row = db.first(ProgressRow, player_id=player, kind=_KIND, name=LEARNER)
    return float(json.loads(row.body)["at"]) if row else NEVER


def note(db: Transaction, player: str, at: float) -> None:
    """The latest time stands, so that no merge brings anything back."""
    db.lock(PlayerRow, id=player)
    if at > time_of(db, player):
        db.put(ProgressRow(player, _KIND, LEARNER, encode({"at": at})))
