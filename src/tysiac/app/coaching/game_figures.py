"""What one game adds to the statistics. Once it is over and reviewed, that is kept as a note."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tysiac.app.coaching import own_deals
from tysiac.app.coaching.own_deals import OwnDeal, Played
from tysiac.app.context import Context
from tysiac.app.store.port import ConflictError, StorageError, Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow, TableRow
from tysiac.coach.statistics import STAGES, DealFacts
from tysiac.formats.grades import Graded
from tysiac.formats.notes import note_key
from tysiac.formats.structs import encode

# So that their deals' notes do not pile up in memory, and a move waits for only a few.
_READ_AT_ONCE = 20
_VERSION = 1
"""Raise it with any change to what is counted, and the notes are made again."""

Games = Sequence[tuple[int, Played]]


class GameFigures(NamedTuple):
    """A player's own deals and unaided decisions, in order. Deals are counted from 1."""

    facts: list[Sequence[int]]
    losses: list[float]
    by_stage: dict[str, list[float]]
    slips: list[tuple[int, list[tuple[str, int, float]]]]
    """Each deal whose review names themes, with each marked decision's theme, ply and loss."""
    undone: list[int]
    ungraded: list[int]
    unread: list[int]
    """Those that have no figures yet."""


def key_of(game: str, seat: int) -> str:
    """A new review empties this note."""
    return note_key(game, "statistics", seat)


async def of_games(
    context: Context, games: Games
) -> AsyncIterator[tuple[int, Played, GameFigures]]:
    for start in range(0, len(games), _READ_AT_ONCE):
        some, now = games[start : start + _READ_AT_ONCE], context.ports.clock.time()
        figures, fresh = await context.store.read(_read, context.player, some, now)
        if fresh:
            with suppress(ConflictError, StorageError):  # They are good even if they are not kept.
                await context.store.run(_keep, fresh)
        for seat, row in some:
            yield seat, row, figures[key_of(row.id, seat)]


def _read(
    db: Transaction, player: str, games: Games, now: float
) -> tuple[dict[str, GameFigures], list[NoteRow]]:
    """Each game's figures by its key, and the notes that are worth keeping."""
    stamps = {key_of(row.id, seat): [_VERSION, player, row.updated] for seat, row in games}
    kept = {note.key: json.loads(note.body) for note in db.find(NoteRow, key=list(stamps))}
    figures = {
        key: GameFigures(*note["figures"])
        for key, note in kept.items()
        if note and note["stamp"] == stamps[key]
    }
    lacking = [(seat, row) for seat, row in games if key_of(row.id, seat) not in figures]
    fresh = []
    for seat, row, deals in (
        own_deals.with_deals(db, lacking) if lacking and not db.waiting() else ()
    ):
        made = figures[key := key_of(row.id, seat)] = _figures(seat, deals)
        if row.winner is not None and not (made.ungraded or made.unread):
            body = encode({"stamp": stamps[key], "figures": made})
            fresh.append(NoteRow(key, row.id if isinstance(row, TableRow) else None, body, now))
    return figures, fresh


def _keep(db: Transaction, notes: list[NoteRow]) -> None:
    """Only those of games that have not been deleted meanwhile."""
    by_game = {note.key.partition(":")[0]: note for note in notes}
    ids = list(by_game)
    games: list[TableRow | ImportTitleRow] = [*db.find(TableRow, id=ids)]
    games += db.find(ImportTitleRow, id=ids)
    db.put(*(by_game[game.id] for game in games))


def _figures(seat: int, deals: Sequence[OwnDeal]) -> GameFigures:
    game = GameFigures([], [], {stage: [] for stage in STAGES}, [], [], [], [])
    for number, figures, graded, helps in deals:
        if figures is None or figures["undone"]:
            (game.undone if figures else game.unread).append(number)
            continue
        game.facts.append(facts := DealFacts(*figures["seats"][seat]))
        if _needs_review(graded) and facts.cards:
            game.ungraded.append(number)
        instead, slips = {**helps, **dict.fromkeys(figures["left_out"])}, []
        for ply, stage, loss, *theme in graded or ():
            # Where the tutor stepped in, the move first chosen counts; after a hint, none does.
            if (own := instead.get(ply, loss)) is None:
                continue
            game.losses.append(own)
            game.by_stage[stage].append(own)
            # A move that is marked for the chance of the game alone has no points to add up.
            if loss >= 1 and theme and theme[0]:
                slips.append((str(theme[0]), ply, loss))
        if graded and not _needs_review(graded):
            game.slips.append((number, slips))
    return game


def _needs_review(graded: Sequence[Graded] | None) -> bool:
    """An earlier coach's losses still count, but only a new review names their themes."""
    return graded is None or (bool(graded) and len(graded[0]) == 3)
