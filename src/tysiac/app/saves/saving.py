"""Writing a player's file. It never holds a deal in play, or a table's seed."""

import base64
from contextlib import aclosing
from datetime import UTC, datetime
from functools import partial

from tysiac.app.context import Context
from tysiac.app.games.versions import deals_in
from tysiac.app.players.settings import settings_of
from tysiac.app.practice import progress
from tysiac.app.saves import pads, written
from tysiac.app.saves.own_games import games_and_records
from tysiac.app.saves.practice import parts_of
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import PadRow
from tysiac.formats import saved_file
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.saved_file import SavedLine, SavedPad
from tysiac.protocol.saves import SavedFile


class _Contents:
    """The lines so far. It takes none that loading would refuse."""

    def __init__(self) -> None:
        self.lines: list[bytes] = []
        self._size = len(saved_file.HEADING)

    @property
    def full(self) -> bool:
        return len(self.lines) >= saved_file.MOST_LINES or self._size >= saved_file.MOST_BYTES

    def add(self, saved: SavedLine) -> bool:
        line = saved_file.line_of(saved)
        if self.full or len(line) > saved_file.LONGEST_LINE:
            return False
        self._size += len(line)
        if fits := self._size <= saved_file.MOST_BYTES:
            self.lines.append(line)
        return fits


async def save(context: Context, language: str) -> SavedFile:
    contents, saved_pads, left_out = await context.store.read(_all_but_games, context.player)
    rows = await context.store.read(games_and_records, context.player)
    rows, games = sorted(filter(deals_in, rows), key=lambda row: -row.created), 0
    async with aclosing(written.loadable(context, rows, language)) as found:
        async for game, _ in found:
            games += contents.add(SavedLine(game=game))
            if contents.full:
                break
    packed = await context.ports.workers.run("games", partial(saved_file.pack, contents.lines))
    return {
        "name": f"tysiac-{datetime.fromtimestamp(context.ports.clock.time(), UTC):%Y-%m-%d}.tysiac",
        "base64": base64.b64encode(packed).decode(),
        "games": games,
        "pads": saved_pads,
        "left_out": left_out + len(rows) - games,
    }


def _all_but_games(db: Transaction, player: str) -> tuple[_Contents, int, int]:
    """Also how many pads are in it, and how many pads and fives are left out."""
    contents, saved = _Contents(), 0
    contents.add(SavedLine(settings=settings_of(db, player)))
    rows = sorted(db.find(PadRow, player_id=player), key=lambda row: -row.updated)
    for row in rows[: pads.MOST_KEPT]:
        pad, past = KeptPad.read(row.body)
        saved += contents.add(SavedLine(pad=SavedPad(pad, row.created, row.updated, past)))
    parts = parts_of(progress.whole(db, player))
    fives = sum(len(part.fives) for part in parts if not contents.add(SavedLine(progress=part)))
    return contents, saved, len(rows) - saved + fives
