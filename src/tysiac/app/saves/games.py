"""Checking saved games, and merging them into a player's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count

from tysiac.app.context import Context
from tysiac.app.games.deleting import delete
from tysiac.app.games.finished import open_game
from tysiac.app.saves import restoring
from tysiac.app.saves.copies import Copies
from tysiac.app.store.port import StorageError, Transaction, Write
from tysiac.app.store.rows import ImportRow, ImportTitleRow, PlayerRow, TableRow
from tysiac.app.tables.mode import MODES, kinds_in_history
from tysiac.app.tokens import derived_id
from tysiac.bots import LEVELS, OPPONENTS
from tysiac.cards import PACK
from tysiac.formats.saved_file import SavedGame
from tysiac.formats.versions import versions_of
from tysiac.game import Game, is_text
from tysiac.record import loads
from tysiac.refusals import Refusal
from tysiac.rules import UnknownError
from tysiac.table import lineups

_ALL = 10**6
_MOST_PLIES = 1000
_MOST_LOSS = 1e5
_LONGEST_NAME = 100


def games_and_records(db: Transaction, player: str) -> list[TableRow | ImportTitleRow]:
    tables = [row for _, row in db.games_of(player, _ALL, kind=kinds_in_history())]
    return [*tables, *db.find(ImportTitleRow, player_id=player)]


def is_name(name: str) -> bool:
    """Earlier releases took names that this one would not."""
    return _is_storable(name) and len(name) <= _LONGEST_NAME


def _is_storable(text: str) -> bool:
    return is_text(text) and "\0" not in text


def checked_versions(saved: SavedGame) -> list[str]:
    """Raise `ValueError` for a game that cannot be stored."""
    if saved.level not in (None, *LEVELS):
        raise UnknownError("an unknown level")
    named = [name for name in saved.opponents if name is not None]
    if not set(named) <= set(OPPONENTS):
        raise UnknownError("an unknown opponent")
    game = loads(saved.record)
    graded = [(deal, ply, loss) for deal, losses in saved.losses for ply, _, loss, *_ in losses]
    if not (
        game.deals
        and _is_storable(saved.record)
        and is_name(saved.name or "")
        and 0 <= saved.seat < game.rules.players
        and (saved.level is None or game.turn is None)
        and len(saved.opponents) in (0, game.rules.players)
        and len(set(named)) == len(named)
        and lineups.is_sound(saved.lineups, game)
        and 1 <= saved.since <= _ALL
        and len(saved.facts) in (0, len(game.deals))
        and all(0 <= count <= len(PACK) for facts in saved.facts for count in facts)
        and all(
            1 <= deal <= len(game.deals) and 0 <= ply < _MOST_PLIES and abs(loss or 0) < _MOST_LOSS
            for deal, ply, loss in (*saved.helps, *graded)
        )
    ):
        raise ValueError("the game and what is said of it do not agree")
    return _versions(game)


def _versions(game: Game) -> list[str]:
    """One for each deal."""
    return versions_of(
        repr((game.rules, deal.dealer, deal.standings, deal.cards, deal.history))
        for deal in game.deals
    )


async def merge(
    context: Context, player: str, games: Sequence[tuple[SavedGame, list[str]]]
) -> Counter[str]:
    """Each game is stored whole or not at all, so a load that was cut short can be repeated."""
    counts = Counter[str]()
    if not games:
        return counts
    ours = await context.store.read(games_and_records, player)
    copies = await _copies(context, ours, {saved.created for saved, _ in games})
    kept = await context.store.read(_same_records, player, [saved for saved, _ in games])
    taken = {row.id for row in ours}
    for saved, versions in games:
        same_start, new = copies[saved.created], False
        imported = saved.level is None and (saved.record, saved.seat) in kept
        if not (imported or same_start.has(versions)):
            # Two loads at once choose the same id, and so only one of them stores the game.
            ids = (derived_id(player, f"{saved.created} {versions[-1]} {n}") for n in count())
            game_id = next(each for each in ids if each not in taken)
            game = await context.ports.workers.run("import", partial(loads, saved.record))
            prepare = partial(restoring.prepare, context.ports, player, game_id, saved, game)
            write = await context.ports.workers.run("short", prepare)
            new = await context.store.run(_store_once, player, game_id, write)
            same_start.add(versions, game_id)
        # Also if the game is known: an earlier load may have been cut short just here.
        for shorter in same_start.take_earlier(versions):
            with _unless_deleted():
                await delete(context, shorter)
        counts["games" if new else "known"] += 1
    return counts


async def _copies(
    context: Context, ours: Sequence[TableRow | ImportTitleRow], moments: set[float]
) -> dict[float, Copies]:
    copies = {moment: Copies() for moment in moments}
    for row in (row for row in ours if row.created in moments):
        among_friends = isinstance(row, TableRow) and MODES[row.kind].with_friends
        with _unless_deleted():
            game = (await open_game(context, row.id)).game
            versions = await context.ports.workers.run("short", partial(_versions, game))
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
