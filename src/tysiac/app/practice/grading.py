"""What is worked out about a finished deal of a five, once, and kept in the five."""

from collections.abc import Callable
from dataclasses import replace
from math import fsum

from tysiac.app.coaching.reviews import review_of
from tysiac.app.context import Context
from tysiac.app.games.finished import open_deal
from tysiac.app.practice import progress
from tysiac.app.practice.five_mode import table_for
from tysiac.app.practice.sheet import find
from tysiac.app.store.port import Transaction
from tysiac.app.tables import notes
from tysiac.formats.notes import note_key
from tysiac.formats.progress import Five, FiveDeal
from tysiac.practice import fives
from tysiac.refusals import Refusal
from tysiac.rules import Rules


async def compare(context: Context, five_id: str, deal: int) -> Five:
    """Have the five's yardstick play a deal, counted from 1, in the player's seat."""
    five = await _finished(context, five_id, deal)
    if five.deals[deal - 1].master:
        return five
    cards = fives.seed_of(five, deal), Rules.from_options(five.rules), deal
    theirs = await context.coach.run("review", fives.played_by, fives.lineup(five), *cards)
    return await _change(context, five, deal, lambda played: replace(played, master=theirs))


async def grade(context: Context, five_id: str, deal: int) -> Five:
    """Have the coach grade the player's decisions in a deal, counted from 1.

    A rung's is compared first, so that whoever catches up on the grades settles the rung too.
    """
    five = await _finished(context, five_id, deal)
    if five.opponent:
        five = await compare(context, five_id, deal)
    if five.deals[deal - 1].graded is not None:
        return five
    table = await context.store.run(table_for, context.player, five, deal, context.ports)
    await review_of(context, table, 1, await open_deal(context, table, 1, None))
    losses = await context.store.read(notes.read, note_key(table, "losses", fives.SEAT, 1))
    if losses is None:  # The review could not be stored.
        raise Refusal("not_now")
    graded = tuple(map(tuple, losses))
    lost = fsum(each[2] for each in graded)
    return await _change(context, five, deal, lambda old: replace(old, lost=lost, graded=graded))


async def _finished(context: Context, five_id: str, deal: int) -> Five:
    five = await context.store.read(find, context.player, five_id, context.ports.clock.time())
    if not 1 <= deal <= len(five.deals):
        raise Refusal("no_such_deal")
    return five


async def _change(
    context: Context, seen: Five, deal: int, change: Callable[[FiveDeal], FiveDeal]
) -> Five:
    def store(db: Transaction) -> Five:
        progress.lock(db, context.player)
        five = find(db, context.player, progress.five_id(seen), context.ports.clock.time())
        deals = list(five.deals)
        # A file that was loaded meanwhile may have brought an earlier attempt.
        if deals[deal - 1].own == seen.deals[deal - 1].own:
            deals[deal - 1] = change(deals[deal - 1])
        progress.put(db, context.player, five := replace(five, deals=tuple(deals)))
        return five

    return await context.store.run(store)
