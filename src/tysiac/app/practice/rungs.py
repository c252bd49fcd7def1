"""How each of a player's stored rungs stands. The first screen asks, so no moves are parsed."""

import json
from typing import NamedTuple

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.formats.progress import DEALS_IN_FIVE

KIND = "rung"


class Rung(NamedTuple):
    """One match against an opponent."""

    created: float
    five: str
    opponent: str
    finished: bool
    leads: tuple[int | None, ...]
    """The player's in each deal so far, once the opponent has played it too."""

    @property
    def lead(self) -> int | None:
        known = [lead for lead in self.leads if lead is not None]
        return sum(known) if len(known) == DEALS_IN_FIVE else None

    @property
    def won(self) -> bool:
        """A tie is not a win."""
        return (self.lead or 0) > 0


def of_player(db: Transaction, player: str) -> list[Rung]:
    """The oldest first."""
    return sorted(map(_rung, db.find(ProgressRow, player_id=player, kind=KIND)))


def _rung(row: ProgressRow) -> Rung:
    five = json.loads(row.body)
    leads = tuple(
        deal["master"] and deal["own"]["score"]["net"] - deal["master"]["score"]["net"]
        for deal in five["deals"]
    )
    return Rung(five["created"], row.name, five["opponent"], len(leads) == DEALS_IN_FIVE, leads)
