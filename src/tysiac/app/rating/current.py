"""The rating as it stands, and the rung that it suggests."""

from collections.abc import Container, Sequence

from tysiac.app.practice import ladder
from tysiac.app.rating.recent import REACH, RecentDeal, recent_deals
from tysiac.app.store.port import Transaction
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.coach import rating
from tysiac.coach.rating import Faults
from tysiac.protocol.rating import PlayerRating, Ungraded

CAUGHT_UP = 100
"""Of an ungraded history, so many deals are graded. They carry nearly nine tenths of the weight."""
_WITHIN_REACH = 50
"""An opponent who is no further below the player than this is still worth a match."""
_MOST_POINTS = 24
_USUALLY_ENOUGH = 180
"""Older deals change nothing once these fill the rating's window, and each start asks for it."""


def rating_of(db: Transaction, player: str) -> PlayerRating:
    deals = recent_deals(db, player, _USUALLY_ENOUGH)
    if len(counted(deals)) < rating.WINDOW and not db.waiting():
        deals = recent_deals(db, player)
    return rated(deals, ladder.beaten(db, player))


def rated(deals: Sequence[RecentDeal], beaten: Container[str]) -> PlayerRating:
    faults = counted(deals)[-rating.WINDOW :]
    value = rating.rating(faults)
    enough = rating.FIRST_DEALS if value is None else rating.PROVISIONAL_DEALS
    return {
        "value": value,
        "provisional": len(faults) < rating.PROVISIONAL_DEALS,
        "deals": len(faults),
        "needs": max(enough - len(faults), 0),
        "nearest": None if value is None else rating.nearest_opponent(value),
        "suggested": suggested(value, beaten),
        "behind": bool(lacking(deals)),
    }


def counted(deals: Sequence[RecentDeal]) -> list[Faults]:
    return [faults for deal in deals if (faults := deal.faults)]


def lacking(deals: Sequence[RecentDeal]) -> list[Ungraded]:
    """Those that are worth grading, newest first."""
    latest = [deal for deal in reversed(deals) if not deal.helped][:CAUGHT_UP]
    return [ungraded for deal in latest if (ungraded := deal.ungraded)]


def over_time(deals: Sequence[RecentDeal]) -> list[tuple[float, int]]:
    """The rating after each game and five, or after evenly spaced ones if there are many."""
    faults = [deal.faults for deal in deals]
    ends = list({deal.when: end for end, deal in enumerate(deals, 1) if faults[end - 1]}.items())
    return [
        (when, value)
        for when, end in ends[:: -(len(ends) // _MOST_POINTS + 1)][::-1]
        if (value := rating.rating([each for each in faults[:end][-REACH:] if each]))
    ]


def suggested(value: int | None, beaten: Container[str]) -> str:
    """The lowest unbeaten rung that is a match for the player, or else the highest unbeaten."""
    left = [opponent for opponent in OPPONENTS if opponent not in beaten] or [OPPONENTS[-1]]
    least = (value or 0) - _WITHIN_REACH
    return next((opponent for opponent in left if RATINGS[opponent].value >= least), left[-1])
