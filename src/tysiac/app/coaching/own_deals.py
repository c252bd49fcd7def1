"""The deals that are a player's own, read from the notes that statistics and the rating share."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tysiac.app.friends import loaded
from tysiac.app.friends.loaded import FriendsRecord
from tysiac.app.store.port import Starting, Transaction
from tysiac.app.store.rows import HelpRow, NoteRow, TableRow
from tysiac.app.tables.mode import MODES, kinds_of_own_play
from tysiac.formats.grades import Graded
from tysiac.formats.notes import FiguresNote, note_key

MOST_GAMES = 500
_FEW_GAMES = 25

Played = TableRow | FriendsRecord
Help = Mapping[int, float | None]
"""Each ply with help, and the loss of a move that the tutor checked."""


class OwnDeal(NamedTuple):
    """A finished deal that was neither guided nor played before the player took the seat."""

    number: int
    figures: FiguresNote | None
    """None in a game from before these were noted, until it has been read again."""
    graded: Sequence[Graded] | None
    help: Help


def latest_games(
    db: Transaction, player: str, deals: int | None = None
) -> list[tuple[int, Played]]:
    """Each with the player's seat, newest first. Past so many `deals`, some may be missing."""
    for most in (MOST_GAMES,) if deals is None else (_FEW_GAMES, 4 * _FEW_GAMES, MOST_GAMES):
        tables = db.games_of(player, most, kind=kinds_of_own_play(), started=True)
        if len(tables) < most or sum(row.deals for _, row in tables) >= (deals or 0):
            break
    games: list[tuple[int, Played]] = [*tables, *loaded.games_of(db, player)]
    return sorted(games, key=lambda game: -game[1].updated)[:MOST_GAMES]


def with_deals(
    db: Transaction, games: Sequence[tuple[int, Played]]
) -> list[tuple[int, Played, list[OwnDeal]]]:
    wanted = Starting(tuple(key for seat, row in games for key in _keys(seat, row)))
    tables = [row.id for _, row in games if isinstance(row, TableRow)]
    # One document parses faster than thousands of small ones.
    members = (f'"{n.key}":{n.body}' for n in db.find(NoteRow, table_id=tables, key=wanted))
    notes = json.loads(f"{{{','.join(members)}}}")
    helps = db.find(HelpRow, table_id=tables)
    for game in (row for _, row in games if isinstance(row, FriendsRecord)):
        notes |= game.notes(db)
        helps += game.helps()
    if db.waiting():
        return []
    helped: dict[tuple[str, int, int], dict[int, float | None]] = defaultdict(dict)
    for each in helps:
        helped[each.table_id, each.seat, each.deal][each.ply] = each.loss
    return [(seat, row, _deals(seat, row, notes, helped)) for seat, row in games]


def _keys(seat: int, row: Played) -> tuple[str, str, str]:
    return note_key(row.id, "since"), note_key(row.id, "figures"), note_key(row.id, "losses", seat)


def _deals(
    seat: int, row: Played, notes: Mapping[str, Any], helped: Mapping[tuple[str, int, int], Help]
) -> list[OwnDeal]:
    seated, figures, grades = _keys(seat, row)
    since = notes.get(seated)
    first = max(since[seat] if since else 1, MODES[row.kind].guided_deals + 1)
    return [
        OwnDeal(
            number,
            notes.get(f"{figures}:{number}"),
            notes.get(f"{grades}:{number}"),
            helped.get((row.id, seat, number), {}),
        )
        for number in range(first, row.deals + 1)
    ]
