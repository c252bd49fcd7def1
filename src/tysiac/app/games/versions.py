"""The versions of stored games. They come from the notes of the deals, and are noted in turn."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.store.port import ConflictError, Starting, StorageError, Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow, TableRow
from tysiac.app.tables import notes
from tysiac.formats.notes import DealNote, Notes, note_key
from tysiac.formats.versions import game_versions
from tysiac.refusals import Refusal
from tysiac.table.notes import script_of

GameRow = TableRow | ImportTitleRow
_DEALS_AT_ONCE = 250


def deals_in(row: GameRow) -> int:
    return row.deals if isinstance(row, TableRow) else records.read_title(row)["deals"]


def few_at_a_time(rows: Sequence[GameRow]) -> Iterator[list[GameRow]]:
    """As many as are worth one query."""
    some: list[GameRow] = []
    deals = 0
    for row in rows:
        some.append(row)
        if (deals := deals + deals_in(row)) >= _DEALS_AT_ONCE:
            yield some
            some, deals = [], 0
    if some:
        yield some


def deal_keys(row: GameRow, kind: str, *place: int) -> list[str]:
    start = note_key(row.id, kind, *place)
    return [f"{start}:{number}" for number in range(1, deals_in(row) + 1)]


def bodies(db: Transaction, keys: list[str]) -> dict[str, str]:
    return {note.key: note.body for note in db.find(NoteRow, key=keys)}


def of_deals(db: Transaction, rows: Sequence[GameRow], runs: list[list[str]]) -> dict[str, str]:
    """The bodies under some `deal_keys` of these games, and perhaps of a deal taken back."""
    if not all(isinstance(row, TableRow) for row in rows):
        return bodies(db, [key for run in runs for key in run])
    # A device reads a run of keys in one request.
    starts = Starting(tuple(run[0].removesuffix("1") for run in runs if run))
    found = db.find(NoteRow, key=starts, table_id=[row.id for row in rows])
    return {note.key: note.body for note in found}


async def deal_notes(context: Context, rows: Sequence[GameRow]) -> dict[str, list[DealNote]]:
    """By game. One that has been deleted meanwhile, or cannot be read, is left out."""
    keys, found = [deal_keys(row, "deal") for row in rows], {}
    stored = await context.store.read(of_deals, rows, keys)
    for row, own in zip(rows, keys, strict=True):
        try:
            found[row.id] = json.loads(f"[{','.join([stored[key] for key in own])}]")
        except KeyError:
            if (made := await _filled(context, row)).keys() >= set(own):
                found[row.id] = [made[key] for key in own]
    return found


async def _filled(context: Context, row: GameRow) -> Notes:
    """The first releases kept no notes."""
    fill = notes.fill_table if isinstance(row, TableRow) else records.fill
    try:
        return await fill(context.ports, row.id)
    except StorageError:
        raise
    except (Refusal, ValueError):
        return {}


def noted(game_id: str, versions: list[str], updated: float | None) -> Notes:
    """A table's note holds until it is next `updated`. A record's deals never change."""
    return {note_key(game_id, "versions"): [updated, " ".join(versions)]}


def _updated(row: GameRow) -> float | None:
    return row.updated if isinstance(row, TableRow) else None


async def of_games(context: Context, rows: Sequence[GameRow]) -> dict[str, list[str]]:
    """By game. One that has no finished deal has none."""
    keys, found = {note_key(row.id, "versions"): row for row in rows}, {}
    for key, body in (await context.store.read(bodies, list(keys))).items():
        row, (updated, versions) = keys[key], json.loads(body)
        if updated == _updated(row) and len(versions := versions.split()) == deals_in(row):
            found[row.id] = versions
    missing = [row for row in rows if row.id not in found and deals_in(row)]
    for some in few_at_a_time(missing):
        work = partial(_versions, await deal_notes(context, some))
        found |= await context.ports.workers.run("games", work)
    if made := [row for row in missing if row.id in found]:
        with suppress(ConflictError, StorageError):  # They can be worked out again.
            await context.store.run(_note, made, found, context.ports.clock.time())
    return {row.id: found.get(row.id, []) for row in rows}


def _versions(games: dict[str, list[DealNote]]) -> dict[str, list[str]]:
    return {game_id: game_versions(script_of(deals)) for game_id, deals in games.items()}


def _note(db: Transaction, rows: list[GameRow], found: dict[str, list[str]], now: float) -> None:
    # Nothing ties a record's note to it, so it must not outlive the record.
    imported = [row.id for row in rows if isinstance(row, ImportTitleRow)]
    gone = set(imported) - {row.id for row in db.find(ImportTitleRow, id=imported)}
    made = []
    for row in (row for row in rows if row.id not in gone):
        table_id = row.id if isinstance(row, TableRow) else None
        made += notes.rows(table_id, noted(row.id, found[row.id], _updated(row)), now)
    db.put(*made)
