"""Writing a player's file. It never holds a deal in play, or a table's seed."""

import base64
import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from tysiac.app import imports
from tysiac.app.context import Context, handles
from tysiac.app.practice import progress
from tysiac.app.requests.players import settings_of
from tysiac.app.requests.records import record_of
from tysiac.app.saves import file
from tysiac.app.saves.progress import parts_of
from tysiac.app.store.port import Containing, Transaction
from tysiac.app.store.rows import HelpRow, ImportRow, ImportTitleRow, NoteRow, PadRow, TableRow
from tysiac.app.study import OpenGame
from tysiac.protocol.pad_entries import Pad
from tysiac.protocol.saves import SavedFile, SavedGame, SavedLine, SavedPad, SaveGames
from tysiac.table.modes import IN_HISTORY
from tysiac.table.notes import note_key

_ALL = 10**6


@handles(SaveGames)
async def save(context: Context, request: SaveGames) -> SavedFile:
    lines = await context.store.read(_settings_and_pads, context.player)
    pads = len(lines) - 1
    parts = parts_of(await context.store.read(progress.whole, context.player))
    lines += (file.line_of(SavedLine(progress=part)) for part in parts)
    rows = await context.store.read(games_and_records, context.player)
    first, size = len(lines), sum(map(len, lines))
    for row in rows:
        line = file.line_of(SavedLine(game=await _saved(context, row, request.language)))
        size += len(line)
        if size > file.MOST_BYTES or len(lines) >= file.MOST_LINES:
            break
        lines.append(line)
    packed = await context.ports.workers.run("import", partial(file.pack, lines))
    return {
        "name": f"tysiac-{datetime.fromtimestamp(context.ports.clock.time(), UTC):%Y-%m-%d}.tysiac",
        "base64": base64.b64encode(packed).decode(),
        "games": len(lines) - first,
        "pads": pads,
        "left_out": len(rows) - (len(lines) - first),
    }


def games_and_records(db: Transaction, player: str) -> list[TableRow | ImportTitleRow]:
    """Those that have a finished deal, newest first."""
    tables = [row for _, row in db.games_of(player, _ALL, kind=IN_HISTORY) if row.deals]
    rows: list[TableRow | ImportTitleRow] = [*tables, *db.find(ImportTitleRow, player_id=player)]
    return sorted(rows, key=lambda row: -row.created)


def _settings_and_pads(db: Transaction, player: str) -> list[bytes]:
    pads = [
        SavedLine(pad=SavedPad(Pad.from_json(row.body), row.created, row.updated))
        for row in db.find(PadRow, player_id=player)
    ]
    return list(map(file.line_of, [SavedLine(settings=settings_of(db, player)), *pads]))


async def _saved(context: Context, row: TableRow | ImportTitleRow, language: str) -> SavedGame:
    if isinstance(row, ImportTitleRow):
        (whole,) = await context.store.read(lambda db: db.find(ImportRow, id=row.id))
        title = imports.read_title(row)
        since, stood_in = title.get("since", 1), tuple(title.get("stood_in", ()))
        return SavedGame(
            whole.record, row.created, row.created, row.seat, since=since, stood_in=stood_in
        )
    state, seat = await context.tables.state_for(row.id, context.player)
    write = partial(record_of, OpenGame(state.finished, seat, state.names, False), language)
    saved = SavedGame(
        await context.ports.workers.run("import", write), row.created, row.updated, seat
    )
    deals = len(state.sheet)
    if state.terms.mode.with_friends:  # The others cannot come along, so it becomes a record.
        stood_in = tuple(sorted(move for move in state.stood_in if move[0] <= deals))
        return replace(saved, since=state.seats[seat].since, stood_in=stood_in)
    undone = tuple(sorted(number for number in state.undone if number <= deals))
    saved = replace(saved, level=row.level, name=state.names[seat], undone=undone)
    return await context.store.read(_with_grades, saved, row.id, deals)


def _with_grades(db: Transaction, saved: SavedGame, table_id: str, deals: int) -> SavedGame:
    """Add what the statistics read, so that the games need not be reviewed again."""
    graded = Containing((f"{note_key(table_id, 'losses', saved.seat)}:",))
    losses = sorted(
        (int(note.key.rpartition(":")[2]), json.loads(note.body))
        for note in db.find(NoteRow, table_id=table_id, key=graded)
    )
    helps = sorted(db.find(HelpRow, table_id=table_id), key=lambda row: (row.deal, row.ply))
    return replace(
        saved,
        losses=tuple(each for each in losses if each[0] <= deals),
        helps=tuple((row.deal, row.ply, row.loss) for row in helps if row.deal <= deals),
    )
