"""A player's game or deal, at a table or in a record. A deal in play is never in it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from tysiac.app.context import Context
from tysiac.app.games import records
from tysiac.app.store.port import R
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.app.tables import notes, stored
from tysiac.app.tables.mode import mode_of
from tysiac.app.tokens import is_id
from tysiac.deal import Deal
from tysiac.formats.notes import DealNote, Lineups, Opponents, note_key
from tysiac.game import Game
from tysiac.record import loads
from tysiac.refusals import Refusal
from tysiac.table.lineups import by_deal, of_sheet
from tysiac.table.notes import deal_of


class OpenGame(NamedTuple):
    """A table's finished deals or a record, from one seat."""

    game: Game
    seat: int
    names: Sequence[str | None]
    imported: bool
    level: str = "club"
    lineups: Lineups = ()
    opponents: Opponents = ()
    seats: Sequence[int] = ()
    """Those that may be chosen."""


class OpenDeal(NamedTuple):
    """One deal, from one seat."""

    deal: Deal
    note: DealNote
    imported: bool
    seat: int
    own_seat: int
    deals: int
    earlier: bool
    """Whether it was played before the player took the seat."""
    level: str | None
    """The computers', at a table."""
    opponents: Opponents
    seats: Sequence[int]
    """Those that may be chosen."""
    own_play: bool = False
    """A record, or a game on a shared phone, may be anyone's."""


async def open_game(context: Context, game_id: str, seat: int | None = None) -> OpenGame:
    """Only in a record, or among the people at a shared phone, may another seat be chosen."""
    row = await _own_import(context, ImportRow, game_id)
    if row is None:
        state, own = await context.tables.state_for(game_id, context.player)
        level, lineups, opponents = state.terms.level, of_sheet(state.sheet), state.terms.opponents
        seats = state.humans if state.shared_phone else [own]
        seat = _chosen(seats, own, seat) if seats[1:] else own
        return OpenGame(state.finished, seat, state.names, False, level, lineups, opponents, seats)
    game = await context.ports.workers.run("short", partial(loads, row.record))
    title = records.read_title(row)
    kept, opponents = title.get("lineups", ()), title.get("opponents", ())
    names = kept[-1][1] if kept else game.names
    seats = list(range(len(names)))
    seat = _chosen(seats, row.seat, seat)
    return OpenGame(game, seat, names, True, lineups=kept, opponents=opponents, seats=seats)


async def open_deal(context: Context, game_id: str, number: int, seat: int | None) -> OpenDeal:
    """It costs the same wherever the deal lies in its game."""
    store, row = context.store, await _own_import(context, ImportTitleRow, game_id)
    if row is None:
        own = await context.tables.seat_of(game_id, context.player)
        table = await store.read(stored.table_row, game_id)
        note = await _note(context, game_id, number, table.deals, imported=False)
        since = await store.read(notes.read, note_key(game_id, "since"))
        earlier = since is not None and number < since[own]
        seats = [own, *(mode := mode_of(table)).companions()]
        seat = _chosen(seats, own, seat) if seats[1:] else own
        at_table = table.level, table.opponents or (), seats, mode.own_play
        return OpenDeal(deal_of(note), note, False, seat, own, table.deals, earlier, *at_table)
    title = records.read_title(row)
    seats = list(range(len(title["names"])))
    seat = _chosen(seats, row.seat, seat)
    note = await _note(context, game_id, number, title["deals"], imported=True)
    note["stood_in"] = [ply for deal, ply in title.get("stood_in", ()) if deal == number]
    note["played_out"] = [ply for deal, ply in title.get("played_out", ()) if deal == number]
    if lineups := title.get("lineups"):
        note["names"] = by_deal(lineups, title["deals"])[number - 1]
    earlier = seat == row.seat and number < title.get("since", 1)
    deals, opponents = title["deals"], title.get("opponents", ())
    return OpenDeal(
        deal_of(note), note, True, seat, row.seat, deals, earlier, None, opponents, seats
    )


async def _own_import(context: Context, kind: type[R], game_id: str) -> R | None:
    if not is_id(game_id):
        return None
    return await context.store.read(lambda db: db.first(kind, id=game_id, player_id=context.player))


def _chosen(seats: Sequence[int], own: int, seat: int | None) -> int:
    if seat is not None and seat not in seats:
        raise Refusal("bad_request")
    return own if seat is None else seat


async def _note(
    context: Context, game_id: str, number: int, deals: int, *, imported: bool
) -> DealNote:
    key, note = note_key(game_id, "deal", number), None
    if 1 <= number <= deals:
        fill = records.fill if imported else notes.fill_table
        note = await context.store.read(notes.read, key)
        note = note or (await fill(context.ports, game_id)).get(key)
    if note is None:
        raise Refusal("no_such_deal")
    return cast("DealNote", note)
