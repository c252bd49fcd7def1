"""How each of a player's stored rungs stands."""

from typing import NamedTuple

from tysiac.app.practice import briefs
from tysiac.app.store.port import Transaction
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
    return sorted(
        Rung(each.created, name, each.opponent or "", each.deals == DEALS_IN_FIVE, (*each.leads,))
        for name, each in briefs.of_kind(db, player, KIND).items()
    )
