"""Stored games as the saved file has them. Each is played once, to be sure that it will load."""

import json
from collections import defaultdict
from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tysiac.app.context import Context
from tysiac.app.friends import loaded
from tysiac.app.games import records
from tysiac.app.games.exporting import record_of
from tysiac.app.games.finished import OpenGame
from tysiac.app.games.versions import (
    GameRow,
    bodies,
    deal_keys,
    deal_notes,
    few_at_a_time,
    of_deals,
)
from tysiac.app.practice.lesson_mode import Lesson
from tysiac.app.saves.jobs import in_jobs
from tysiac.app.saves.played import Gist
from tysiac.app.saves.sound_games import checked_versions
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import HelpRow, ImportRow, SeatRow, TableRow
from tysiac.app.tables import notes
from tysiac.app.tables.mode import mode_of
from tysiac.formats.notes import DealNote, Names, Title
from tysiac.formats.saved_file import SavedGame
from tysiac.record import loads
from tysiac.record.script import Script
from tysiac.refusals import Refusal
from tysiac.table.notes import script_of

Loadable = tuple[SavedGame, list[str]]
"""A game, with its versions."""

_LETTERS_IN_A_DEAL = 500


class _Draft(NamedTuple):
    """A saved game. If it comes from a table, its record is still to be written."""

    saved: SavedGame
    script: Script | None = None
    names: Names = ()

    def letters(self) -> int:
        return (
            len(self.script.deals) * _LETTERS_IN_A_DEAL if self.script else len(self.saved.record)
        )


async def loadable(
    context: Context, rows: Sequence[GameRow], language: str
) -> AsyncGenerator[Loadable]:
    """One that is too long, or no longer replays, is left out and must not spoil the rest."""
    write = partial(_written, language)
    for some in few_at_a_time(rows):
        noted = await deal_notes(context, [row for row in some if isinstance(row, TableRow)])
        own = await context.store.read(_own_parts, context.player, some)
        drafts = [
            await _at_table(context, row, own[row.id], noted[row.id])
            if isinstance(row, TableRow)
            else _Draft(own[row.id])
            for row in some
            if row.id in own and (row.id in noted or not isinstance(row, TableRow))
        ]
        async for games in in_jobs(context.ports.workers, write, drafts, _Draft.letters):
            for game in filter(None, games):
                yield game


def _written(language: str, draft: _Draft) -> Loadable | None:
    saved, script, names = draft
    try:
        if script is None:
            script = Script.of(game := loads(saved.record))
        else:
            game = script.played()
            opened = OpenGame(game, saved.seat, names, False, opponents=saved.opponents)
            saved = replace(saved, record=record_of(opened, language))
        return saved, checked_versions(saved, Gist.of(game, script))
    except ValueError:
        return None
    except Refusal as refusal:
        if refusal.code != "record.too_large":
            raise
        return None


def _own_parts(db: Transaction, player: str, rows: list[GameRow]) -> dict[str, SavedGame]:
    """By game: a record whole, and of a table what is not in the notes of its deals.

    The grades come along, so that the games need not be reviewed again for the statistics.
    """
    tables = {row.id: row for row in rows if isinstance(row, TableRow)}
    found = {
        row.id: _saved_record(db, row)
        for row in db.find(ImportRow, id=[row.id for row in rows if row.id not in tables])
    }
    # Two players may have joined their histories, and then have two seats; the last here counts.
    held = db.find(SeatRow, table_id=list(tables), player_id=player)
    seats = {x.table_id: x.seat for x in sorted(held, key=lambda x: (-x.hidden, -x.seat))}
    helps = defaultdict(list)
    for each in db.find(HelpRow, table_id=list(seats)):
        if each.seat == seats[each.table_id] and each.deal <= tables[each.table_id].deals:
            helps[each.table_id].append((each.deal, each.ply, each.loss))
    graded = {game: deal_keys(tables[game], "losses", seat) for game, seat in seats.items()}
    undone = {game: deal_keys(tables[game], "figures") for game in seats if tables[game].taken_back}
    noted = of_deals(db, rows, [*graded.values(), *undone.values()])
    for game, seat in seats.items():
        row, figures = tables[game], _by_deal(noted, undone.get(game, []))
        found[game] = SavedGame(
            "",
            row.created,
            row.updated,
            seat,
            undone=tuple(number for number, each in figures if each["undone"]),
            helps=tuple(sorted(helps[game])),
            losses=_by_deal(noted, graded[game]),
            opponents=tuple(row.opponents or ()),
        )
    return found


def _by_deal(noted: dict[str, str], keys: list[str]) -> tuple[tuple[int, Any], ...]:
    return tuple((n, json.loads(noted[key])) for n, key in enumerate(keys, 1) if key in noted)


def _saved_record(db: Transaction, row: ImportRow) -> SavedGame:
    saved = SavedGame(row.record, row.created, row.created, row.seat)
    saved = _with_title(saved, records.read_title(row))
    if share := loaded.share_of(db, row.id):
        keys = deal_keys(row, "losses", row.seat)
        return replace(saved, losses=_by_deal(bodies(db, keys), keys), **share)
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


async def _at_table(
    context: Context, row: TableRow, saved: SavedGame, deals: list[DealNote]
) -> _Draft:
    mode, names = mode_of(row), deals[-1]["names"]
    if mode.with_friends:
        return await _among_friends(context, row, saved)
    saved = replace(
        saved,
        level=row.level,
        name=names[saved.seat],
        guided=row.kind == Lesson.kind,
        stood_in=tuple((n, ply) for n, deal in enumerate(deals, 1) for ply in deal["stood_in"]),
        played_out=tuple((n, ply) for n, deal in enumerate(deals, 1) for ply in deal["played_out"]),
    )
    if mode.companions():  # No statistics read its grades.
        saved = replace(saved, others=tuple(names[1:]), helps=(), losses=())
        saved = replace(saved, hints=row.hints, take_backs=row.take_backs)
    return _Draft(saved, script_of(deals), names)


async def _among_friends(context: Context, row: TableRow, saved: SavedGame) -> _Draft:
    """The others cannot come along, so it becomes a record. Only its log says who sits where."""
    state, seat = await context.tables.state_for(row.id, context.player)
    keys = deal_keys(replace(row, deals=len(state.sheet)), "figures")
    figures = [each for _, each in _by_deal(await context.store.read(bodies, keys), keys)]
    if len(figures) < len(keys):
        made = await notes.fill_table(context.ports, row.id)
        figures = [made[key] for key in keys]
    saved = _with_title(saved, records.title_at_table(state, seat))
    saved = replace(saved, facts=tuple(tuple(each["seats"][seat]) for each in figures))
    return _Draft(saved, Script.of(state.finished), state.names)
