"""Games that a player keeps as records: imported ones, and their share of a game with friends."""

import json

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.app.tokens import new_id
from tysiac.formats.notes import Names, Title
from tysiac.game import Game
from tysiac.record import RecordError
from tysiac.refusals import Refusal
from tysiac.table import lineups
from tysiac.table.state import TableState

_LONGEST_LISTED_NAME = 100


def title_of(game: Game) -> Title:
    names = [name[:_LONGEST_LISTED_NAME] for name in game.names]
    return {"names": names, "scores": game.scores, "winner": game.winner, "deals": len(game.deals)}


def title_at_table(state: TableState, seat: int) -> Title:
    """For one seat's record of the finished deals at a table of friends."""
    deals = len(state.sheet)
    return {
        **title_of(state.finished),
        "since": state.seats[seat].since,
        "stood_in": sorted(move for move in state.stood_in if move[0] <= deals),
        "played_out": sorted(state.played_out),
        "lineups": lineups.of_sheet(state.sheet),
    }


def with_friends(title: Title) -> bool:
    """An earlier release kept no lineups, but only friends came late or had stand-ins."""
    return bool(title.get("lineups") or title.get("stood_in")) or title.get("since", 1) > 1


def names_of(title: Title) -> Names:
    """Those of the last deal."""
    return title["lineups"][-1][1] if title.get("lineups") else title["names"]


def read_title(row: ImportTitleRow) -> Title:
    title: Title = json.loads(row.title)
    return title


def add(db: Transaction, player: str, seat: int, title: Title, record: str, now: float) -> str:
    """Store a record, unless the player has it already. Either way, return its id."""
    if known := db.first(ImportTitleRow, player_id=player, record=record):
        return known.id
    row = ImportRow(new_id(), player, seat, json.dumps(title), now, record)
    db.add(row)
    return row.id


def refusal(error: RecordError) -> Refusal:
    rule = error.refusal and Refusal.of(error.refusal).why()
    details = {**error.details, "line": error.line, "refusal": rule}
    return Refusal(f"record.{error.reason}", **details)
