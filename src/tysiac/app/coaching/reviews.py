"""A deal's review: made once, and stored with the losses and mistakes that it finds."""

from contextlib import suppress

from tysiac.app.coaching import game_figures, mistakes
from tysiac.app.context import Context
from tysiac.app.games.finished import OpenDeal
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.tables import notes
from tysiac.formats.notes import note_key
from tysiac.practice.mistakes import mistakes_in
from tysiac.protocol.base import plain
from tysiac.protocol.coach import DealReview


async def review_of(context: Context, game_id: str, number: int, opened: OpenDeal) -> DealReview:
    """A stored review comes back with its parts as JSON, which is sent the same."""
    deal, place = opened.deal, (opened.seat, number)
    left_out = frozenset((*opened.note["stood_in"], *opened.note["played_out"]))
    key, stamped = note_key(game_id, "review", *place), await context.coach.stamp(deal, left_out)
    stored = await context.store.read(notes.read, key)
    if stored and stored["stamp"] == stamped:
        return DealReview(**stored["review"])
    review = await context.coach.review(deal, opened.seat, left_out)
    # Statistics read the losses alone, and keep them when a new coach makes the review stale.
    losses = [(d.ply, d.stage, d.verdict.loss, d.verdict.theme) for d in review.decisions]
    made = {
        key: {"stamp": stamped, "review": review},
        note_key(game_id, "losses", *place): losses,
        game_figures.key_of(game_id, opened.seat): None,
    }
    await notes.save(context.ports, game_id, plain(made), imported=opened.imported, replace=True)
    found = mistakes_in(deal, review.decisions, context.ports.clock.time())
    if found and opened.own_play:
        with suppress(ConflictError, StorageError):  # As with the notes, the review is still good.
            await context.store.run(mistakes.add, context.player, found)
    return review
