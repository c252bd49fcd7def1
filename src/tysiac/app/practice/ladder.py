"""A player's rungs: how each has ended."""

from tysiac.app.context import Context
from tysiac.app.practice import grading, progress
from tysiac.app.store.port import Transaction
from tysiac.formats.progress import DEALS_IN_FIVE, Five
from tysiac.practice import fives


def beaten(db: Transaction, player: str) -> set[str]:
    """The opponents against whom the player has won a rung."""
    rungs = progress.rungs_of(db, player)
    return {rung.opponent for rung in rungs if rung.opponent and fives.is_won(rung)}


async def settled(context: Context) -> list[Five]:
    """The player's rungs, oldest first. One that was left at its last card gets its result now."""
    rungs = await context.store.read(progress.rungs_of, context.player)
    return [await _settle(context, rung) for rung in rungs]


async def _settle(context: Context, rung: Five) -> Five:
    if len(rung.deals) == DEALS_IN_FIVE:
        for number in [n for n, deal in enumerate(rung.deals, 1) if deal.master is None]:
            rung = await grading.compare(context, progress.five_id(rung), number)
    return rung
