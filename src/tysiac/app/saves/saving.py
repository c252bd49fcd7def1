"""Writing a player's file. It never holds a deal in play, or a table's seed."""

import base64
import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from tysiac.app.context import Context
from tysiac.app.friends import loaded
from tysiac.app.games import records
from tysiac.app.games.exporting import record_of
from tysiac.app.games.finished import OpenGame
from tysiac.app.players.settings import settings_of
from tysiac.app.practice import progress
from tysiac.app.practice.lesson_mode import Lesson
from tysiac.app.saves import pads
from tysiac.app.saves.games import games_and_records
from tysiac.app.saves.practice import parts_of
from tysiac.app.saves.sound_games import checked_versions
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import HelpRow, ImportRow, ImportTitleRow, NoteRow, PadRow, TableRow
from tysiac.app.tables import notes
from tysiac.formats import saved_file
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.notes import Title, note_key
from tysiac.formats.saved_file import SavedGame, SavedLine, SavedPad
from tysiac.protocol.saves import SavedFile
from tysiac.refusals import Refusal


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
    rows = [row for row in rows if isinstance(row, ImportTitleRow) or row.deals]
    games = 0
    for row in sorted(rows, key=lambda row: -row.created):
        if not contents.full and (found := await loadable(context, row, language)):
            games += contents.add(SavedLine(game=found[0]))
    packed = await context.ports.workers.run("import", partial(saved_file.pack, contents.lines))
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


async def loadable(
    context: Context, row: TableRow | ImportTitleRow, language: str
) -> tuple[SavedGame, list[str]] | None:
    """With its versions. One that is too long, or no longer replays, must not spoil the rest."""
    try:
        saved = await _saved(context, row, language)
        versions = await context.ports.workers.run("import", partial(checked_versions, saved))
    except ValueError:
        return None
    except Refusal as refusal:
        if refusal.code != "record.too_large":
            raise
        return None
    return saved, versions


async def _saved(context: Context, row: TableRow | ImportTitleRow, language: str) -> SavedGame:
    if isinstance(row, ImportTitleRow):
        return await context.store.read(_saved_record, row)
    state, seat = await context.tables.state_for(row.id, context.player)
    opened = OpenGame(state.finished, seat, state.names, False, opponents=state.terms.opponents)
    write = partial(record_of, opened, language)
    record, deals = await context.ports.workers.run("import", write), len(state.sheet)
    undone = tuple(sorted(number for number in state.undone if number <= deals))
    saved = SavedGame(record, row.created, row.updated, seat, undone=undone)
    saved = _with_title(saved, records.title_at_table(state, seat))
    if state.shared_phone:  # No statistics read its grades.
        (name, *others), terms = state.names, state.terms
        saved = replace(saved, hints=terms.hints, take_backs=terms.take_backs)
        return replace(saved, level=row.level, name=name, others=tuple(others))
    saved = await context.store.read(_with_grades, saved, row.id, deals)
    if state.with_friends:  # The others cannot come along, so it becomes a record.
        return replace(saved, facts=await _facts(context, row.id, seat, deals))
    return replace(saved, level=row.level, name=state.names[seat], guided=row.kind == Lesson.kind)


def _saved_record(db: Transaction, row: ImportTitleRow) -> SavedGame:
    (whole,), title = db.find(ImportRow, id=row.id), records.read_title(row)
    saved = _with_title(SavedGame(whole.record, row.created, row.created, row.seat), title)
    if share := loaded.share_of(db, row.id):
        return replace(saved, losses=_losses(db, row.id, row.seat, title["deals"]), **share)
    return saved


def _with_title(saved: SavedGame, title: Title) -> SavedGame:
    """Add who made which moves, which a record does not say."""
    return replace(
        saved,
        since=title.get("since", 1),
        stood_in=tuple(title.get("stood_in", ())),
        played_out=tuple(title.get("played_out", ())),
        lineups=tuple((deal, tuple(names)) for deal, names in title.get("lineups", ())),
        opponents=tuple(title.get("opponents", ())),
    )


def _with_grades(db: Transaction, saved: SavedGame, table_id: str, deals: int) -> SavedGame:
    """Add what the statistics read, so that the games need not be reviewed again."""
    helps = db.find(HelpRow, table_id=table_id, seat=saved.seat)
    return replace(
        saved,
        losses=_losses(db, table_id, saved.seat, deals),
        helps=tuple(sorted((row.deal, row.ply, row.loss) for row in helps if row.deal <= deals)),
    )


def _losses(db: Transaction, game_id: str, seat: int, deals: int) -> tuple[tuple[int, Any], ...]:
    return tuple(sorted(_by_deal(db, note_key(game_id, "losses", seat), deals).items()))


async def _facts(context: Context, table_id: str, seat: int, deals: int) -> tuple[Any, ...]:
    key = note_key(table_id, "figures")
    noted = await context.store.read(_by_deal, key, deals)
    if len(noted) < deals:
        made = await notes.fill_table(context.ports, table_id)
        noted = {number: made[f"{key}:{number}"] for number in range(1, deals + 1)}
    return tuple(tuple(noted[number]["seats"][seat]) for number in sorted(noted))


def _by_deal(db: Transaction, key: str, deals: int) -> dict[int, Any]:
    numbers = {f"{key}:{number}": number for number in range(1, deals + 1)}
    return {numbers[note.key]: json.loads(note.body) for note in db.find(NoteRow, key=[*numbers])}
