"""What the course and the rating ask of the ladder."""

from tysiac.app.context import Context
from tysiac.app.practice import grading, rungs
from tysiac.app.store.port import Transaction


def beaten(db: Transaction, player: str) -> set[str]:
    """The opponents against whom the player has won a rung."""
    return {rung.opponent for rung in rungs.of_player(db, player) if rung.won}


async def settled(context: Context) -> list[rungs.Rung]:
    """The player's rungs, oldest first. One that was left at its last card gets its result now."""
    stored = await context.store.read(rungs.of_player, context.player)
    waiting = [
        (rung.five, number)
        for rung in stored
        for number, lead in enumerate(rung.leads, 1)
        if rung.finished and lead is None
    ]
    for five, number in waiting:
        await grading.compare(context, five, number)
    return await context.store.read(rungs.of_player, context.player) if waiting else stored
