"""Merging saved games into a player's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, count

from tysiac.app.context import Context
from tysiac.app.games.deleting import delete
from tysiac.app.games.finished import open_game
from tysiac.app.ports import Ports
from tysiac.app.saves import restoring
from tysiac.app.saves.copies import Copies
from tysiac.app.store.port import Above, StorageError, Transaction, Write
from tysiac.app.store.rows import EventRow, ImportRow, ImportTitleRow, PlayerRow, TableRow
from tysiac.app.tables import stored
from tysiac.app.tables.mode import MODES, kinds_in_history
from tysiac.app.tokens import derived_id
from tysiac.formats.saved_file import SavedGame
from tysiac.formats.versions import game_versions
from tysiac.record import loads
from tysiac.refusals import Refusal

_ALL = 10**6


def games_and_records(db: Transaction, player: str) -> list[TableRow | ImportTitleRow]:
    tables = [row for _, row in db.games_of(player, _ALL, kind=kinds_in_history())]
    return [*tables, *db.find(ImportTitleRow, player_id=player)]


async def merge(
    context: Context, player: str, games: Sequence[tuple[SavedGame, list[str], str | None]]
) -> Counter[str]:
    """Each game is stored whole or not at all, so a load that was cut short can be repeated.

    A game comes with its versions, and perhaps the id that it has elsewhere.
    """
    counts = Counter[str]()
    if not games:
        return counts
    ours = await context.store.read(games_and_records, player)
    copies = await _copies(context, ours, {saved.created for saved, *_ in games})
    kept = await context.store.read(_same_records, player, [saved for saved, *_ in games])
    taken = {row.id for row in ours}
    for saved, versions, wanted_id in games:
        same_start, new = copies[saved.created], False
        imported = saved.level is None and (saved.record, saved.seat) in kept
        # Also if the game is known: an earlier load may have been cut short before they went.
        shorter = same_start.take_earlier(versions)
        if not (imported or same_start.has(versions)):
            # Only the server's copy names an id, and that can be read again if this is cut short.
            if wanted_id in shorter and await delete_unless_played(
                context, wanted_id, saved.updated
            ):
                taken.remove(wanted_id)
                shorter.remove(wanted_id)
            # Two loads at once choose the same id, and so only one of them stores the game.
            ids = (derived_id(player, f"{saved.created} {versions[-1]} {n}") for n in count())
            game_id = next(each for each in chain([wanted_id], ids) if each and each not in taken)
            game = await context.ports.workers.run("import", partial(loads, saved.record))
            prepare = partial(restoring.prepare, context.ports, player, game_id, saved, game)
            write = await context.ports.workers.run("short", prepare)
            new = await context.store.run(_store_once, player, game_id, write)
            same_start.add(versions, game_id)
            taken.add(game_id)
            if saved.level is None:
                kept.add((saved.record, saved.seat))
        for game_id in shorter:
            await delete_unless_played(context, game_id, saved.updated)
        counts["games" if new else "known"] += 1
    return counts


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


async def _copies(
    context: Context, ours: Sequence[TableRow | ImportTitleRow], moments: set[float]
) -> dict[float, Copies]:
    copies = {moment: Copies() for moment in moments}
    for row in (row for row in ours if row.created in moments):
        among_friends = isinstance(row, TableRow) and MODES[row.kind].with_friends
        with _unless_deleted():
            game = (await open_game(context, row.id)).game
            versions = await context.ports.workers.run("short", partial(game_versions, game))
            copies[row.created].add(versions, None if among_friends else row.id)
    return copies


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


def _same_records(db: Transaction, player: str, games: list[SavedGame]) -> set[tuple[str, int]]:
    """A record that was imported on two devices has two dates, and is still one record."""
    records = [saved.record for saved in games if saved.level is None]
    rows = db.find(ImportRow, player_id=player, record=records) if records else []
    return {(row.record, row.seat) for row in rows}


def _store_once(db: Transaction, player: str, game_id: str, write: Write) -> bool:
    db.lock(PlayerRow, id=player)
    if db.first(TableRow, id=game_id) or db.first(ImportTitleRow, id=game_id):
        return False
    write(db)
    return True
