"""A player's games, as lists show them."""

from tysiac.app.games import records
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportTitleRow, SeatRow, TableRow
from tysiac.app.tables.mode import MODES, kinds_in_history, mode_of
from tysiac.protocol.games import ListedGame


def unfinished(db: Transaction, player: str, limit: int) -> list[tuple[int, TableRow]]:
    return db.games_of(player, limit, kind=kinds_in_history(), winner=None)


def of_tables(db: Transaction, games: list[tuple[int, TableRow]]) -> list[ListedGame]:
    seats = db.find(SeatRow, table_id=[row.id for _, row in games])
    names = {(seat.table_id, seat.seat): seat.name for seat in seats}
    shared = {row.id: mode_of(row).companions() for _, row in games}
    names |= {(game, seat): name for game, each in shared.items() for seat, name in each.items()}
    return [
        {
            "id": row.id,
            "when": row.updated,
            "seat": seat,
            "names": [names.get((row.id, place)) for place in range(len(row.scores))],
            "scores": row.scores,
            "winner": row.winner,
            "deals": row.deals,
            "imported": False,
            "with_friends": MODES[row.kind].with_friends,
            "one_phone": bool(shared[row.id]),
            "level": row.level,
            "opponents": row.opponents or (),
            "taken_back": row.taken_back,
        }
        for seat, row in games
    ]


def of_record(row: ImportTitleRow) -> ListedGame:
    title = records.read_title(row)
    return {
        "id": row.id,
        "when": row.created,
        "seat": row.seat,
        "names": records.names_of(title),
        "scores": title["scores"],
        "winner": title["winner"],
        "deals": title["deals"],
        "imported": True,
        "with_friends": records.with_friends(title),
        "one_phone": False,
        "level": None,
        "opponents": title.get("opponents", ()),
        "taken_back": False,
    }
