"""Merging saved games into a player's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count

from tysiac.app.context import Context
from tysiac.app.games.deleting import delete
from tysiac.app.ports import Ports
from tysiac.app.saves import restoring
from tysiac.app.saves.jobs import in_jobs
from tysiac.app.saves.own_games import OwnGames
from tysiac.app.saves.restoring import NewGame
from tysiac.app.store.port import Above, StorageError, Transaction, Write
from tysiac.app.store.rows import EventRow, ImportTitleRow, PlayerRow, TableRow
from tysiac.app.tables import stored
from tysiac.app.tokens import derived_id
from tysiac.formats.saved_file import SavedGame
from tysiac.refusals import Refusal


async def merge(
    context: Context,
    player: str,
    games: Sequence[tuple[SavedGame, list[str], str | None]],
    own: OwnGames | None = None,
) -> Counter[str]:
    """Each game is stored whole or not at all, so a load that was cut short can be repeated.

    A game comes with its versions, and perhaps the id that it has elsewhere.
    """
    if own is None:
        ids = [game_id for *_, game_id in games if game_id]
        own = await OwnGames.read(context, player, [saved for saved, *_ in games], ids)
    waiting: list[NewGame] = []
    new = 0
    for saved, versions, wanted_id in games:
        same_start = own.copies[saved.created]
        # Also if the game is known: an earlier load may have been cut short before they went.
        shorter = same_start.take_earlier(versions)
        if not (own.has_record(saved) or same_start.has(versions)):
            # Only the server's copy names an id, and that can be read again if this is cut short.
            if wanted_id in shorter:
                new += await _store(context, player, waiting)
                if await delete_unless_played(context, wanted_id, saved.updated):
                    own.ids.remove(wanted_id)
                    shorter.remove(wanted_id)
            # Two loads at once choose the same id, and so only one of them stores the game.
            derived = (derived_id(player, f"{saved.created} {versions[-1]} {n}") for n in count())
            game_id = next(x for x in chain([wanted_id], derived) if x and x not in own.ids)
            waiting.append(NewGame(saved, versions, player, game_id, context.ports.decks.seed()))
            own.add(saved, versions, game_id)
        for game_id in shorter:
            new += await _store(context, player, waiting)
            await delete_unless_played(context, game_id, saved.updated)
    new += await _store(context, player, waiting)
    return Counter(games=new, known=len(games) - new)


async def _store(context: Context, player: str, waiting: list[NewGame]) -> int:
    """Empty the list, and count the games that were not there yet. A few share each commit."""
    new, workers, ids = 0, context.ports.workers, (game.id for game in waiting)
    async for some in in_jobs(workers, restoring.prepare, waiting, lambda x: len(x.saved.record)):
        new += await context.store.run(_store_once, player, {next(ids): write for write in some})
    waiting.clear()
    return new


async def delete_unless_played(context: Context, game_id: str, since: float) -> bool:
    """It stays if its player has moved since then in a deal that is still in play."""
    with _unless_deleted():
        if await context.store.read(_has_moved, context.ports, game_id, since):
            return False
        await delete(context, game_id)
    return True


def _has_moved(db: Transaction, ports: Ports, game_id: str, since: float) -> bool:
    if not db.first(EventRow, table_id=game_id, at=Above(since)):
        return False
    state = stored.load(db, ports, game_id)
    return state.game.turn is not None and bool(state.decisions)


@contextmanager
def _unless_deleted() -> Iterator[None]:
    """Another load may have replaced the game since it was listed."""
    try:
        yield
    except StorageError:
        raise
    except Refusal as refusal:
        if refusal.code not in ("friends.closed.deleted", "no_table"):
            raise


def _store_once(db: Transaction, player: str, writes: dict[str, Write]) -> int:
    db.lock(PlayerRow, id=player)
    there = {row.id for row in db.find(TableRow, id=list(writes))}
    there |= {row.id for row in db.find(ImportTitleRow, id=list(writes))}
    for game_id, write in writes.items():
        if game_id not in there:
            write(db)
    return len(writes) - len(there)
