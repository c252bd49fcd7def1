"""The stored deals that the learner may watch: a player's own, in games against the computer.

A deal with a take-back is left out, since its player may have seen the cards. She forgets whole
games, because a saved file does not say when each deal was played.
"""

import json
import logging
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from tysiac.app.ports import Ports, Workers
from tysiac.app.store.port import Starting, Transaction
from tysiac.app.store.rows import NoteRow, TableRow
from tysiac.app.tables import notes
from tysiac.app.tables.mode import MODES, kinds_against_the_computer
from tysiac.coach.statistics import DealFacts
from tysiac.deal import Deal
from tysiac.formats.notes import DealNote, note_key
from tysiac.formats.structs import encode
from tysiac.table.notes import deal_of

log = logging.getLogger(__name__)

T = TypeVar("T")
Reader = Callable[[Deal, int, frozenset[int]], T]
"""Works something out of a deal, a seat, and the plies that no person chose."""

MOST_GAMES = 500
_LISTED = (25, 100, MOST_GAMES)
# A move waits for at most one such query, or one such job.
_DEALS_IN_A_QUERY, _DEALS_IN_A_JOB = 25, 5
_NOTES = "deal", "figures"


class StoredDeal(NamedTuple):
    """A finished deal, counted from 1, and the player's seat in it."""

    game: str
    number: int
    seat: int
    note: str
    """Its `DealNote`, as it is stored."""


def games_of(db: Transaction, player: str, most: int) -> list[tuple[int, TableRow]]:
    return db.games_of(player, most, kind=kinds_against_the_computer())


async def latest(
    ports: Ports, player: str, begun_after: float, most: int, wanted: Callable[[TableRow], bool]
) -> list[StoredDeal]:
    """The latest deals of the `wanted` games, oldest first. No more games are read than that."""
    deals: list[StoredDeal] = []
    done = set()
    for limit in _LISTED:
        games = await ports.store.read(games_of, player, limit)
        for seat, row in games:
            if len(deals) < most and row.id not in done and row.created > begun_after:
                done.add(row.id)
                numbers = range(1, row.deals + 1 if wanted(row) else 1)
                deals[:0] = await of_game(ports, row, seat, numbers, most - len(deals))
        if len(deals) == most or len(games) < limit or games[-1][1].updated <= begun_after:
            break
    return deals


async def of_game(
    ports: Ports, row: TableRow, seat: int, numbers: range, most: int
) -> list[StoredDeal]:
    """The last of these finished deals, oldest first."""
    left = range(max(numbers.start, MODES[row.kind].guided_deals + 1), numbers.stop)
    deals: list[StoredDeal] = []
    while left and (size := min(most - len(deals), _DEALS_IN_A_QUERY)):
        left, some = left[:-size], left[-size:]
        keys = [note_key(row.id, kind, number) for number in some for kind in _NOTES]
        # A device reads a run of keys in one request.
        runs = Starting(tuple(note_key(row.id, kind) for kind in _NOTES))
        bodies = await ports.store.read(_bodies, row.id, runs if len(some) == row.deals else keys)
        if keys - bodies.keys():  # It was played before notes were kept.
            bodies = {key: encode(x) for key, x in (await notes.fill_table(ports, row.id)).items()}
        deals[:0] = [
            StoredDeal(row.id, number, seat, bodies[note_key(row.id, "deal", number)])
            for number in some
            if _counts(bodies.get(note_key(row.id, "figures", number)), seat)
        ]
    return deals


def _bodies(db: Transaction, game: str, keys: Starting | list[str]) -> dict[str, str]:
    return {note.key: note.body for note in db.find(NoteRow, key=keys, table_id=game)}


def _counts(figures: str | None, seat: int) -> bool:
    """Not if it was taken back, or the player sat it out."""
    noted = figures and json.loads(figures)
    return bool(noted and not noted["undone"] and DealFacts(*noted["seats"][seat]).cards)


async def read(
    workers: Workers, reader: Reader[T], deals: Sequence[StoredDeal]
) -> list[tuple[StoredDeal, T]]:
    """Each deal with what the reader makes of it. One that no longer replays is left out."""
    found: list[tuple[StoredDeal, T]] = []
    for start in range(0, len(deals), _DEALS_IN_A_JOB):
        job = partial(_read_some, reader, deals[start : start + _DEALS_IN_A_JOB])
        found += await workers.run("short", job)
    return found


def _read_some(reader: Reader[T], deals: Sequence[StoredDeal]) -> list[tuple[StoredDeal, T]]:
    found = []
    for deal in deals:
        try:
            found.append((deal, _read_one(reader, deal.note, deal.seat)))
        except ValueError as error:
            log.warning("A stored deal could not be watched: %s", error)
    return found


@lru_cache(maxsize=2048)  # So that the next game does not replay them all again.
def _read_one(reader: Reader[Any], text: str, seat: int) -> Any:
    note: DealNote = json.loads(text)
    return reader(deal_of(note), seat, frozenset((*note["stood_in"], *note["played_out"])))
