"""Games that a player keeps as records: imported ones, and their share of a game with friends."""

import json
from typing import NamedTuple

from tysiac.app.ports import Ports
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.app.tables import notes
from tysiac.app.tokens import new_id
from tysiac.formats.notes import DealNote, Names, Notes, Title
from tysiac.game import Game
from tysiac.record import RecordError, loads
from tysiac.refusals import Refusal
from tysiac.table import lineups
from tysiac.table.notes import of_deals, of_record
from tysiac.table.state import TableState

_LONGEST_LISTED_NAME = 100


class Prepared(NamedTuple):
    """A record, with all that is worked out from it before it is stored."""

    title: Title
    text: str
    deals: list[DealNote]


def title_of(game: Game) -> Title:
    names = [name[:_LONGEST_LISTED_NAME] for name in game.names]
    return {
        "names": names,
        "scores": game.scores,
        "winner": game.winner,
        "deals": len(game.deals),
        "rules": game.rules.changed_options(),
    }


def title_at_table(state: TableState, seat: int) -> Title:
    """For one seat's record of the finished deals at a table of friends."""
    deals = len(state.sheet)
    return {
        **title_of(state.finished),
        "since": state.seats[seat].since,
        "stood_in": sorted(move for move in state.stood_in if move[0] <= deals),
        "played_out": sorted(state.played_out),
        "lineups": lineups.of_sheet(state.sheet),
        "opponents": state.terms.opponents,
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


def prepared(game: Game, text: str, title: Title) -> Prepared:
    return Prepared(title, text, of_deals(game))


def add(
    db: Transaction, record_id: str, player: str, seat: int, record: Prepared, created: float
) -> None:
    """Every record is stored here, whether it is imported, loaded or kept from a table."""
    db.add(ImportRow(record_id, player, seat, json.dumps(record.title), created, record.text))
    db.put(*notes.rows(None, of_record(record_id, record.deals), created))


def add_once(db: Transaction, player: str, seat: int, record: Prepared, now: float) -> str:
    """Store a record, unless the player has it already. Either way, return its id."""
    if known := db.first(ImportTitleRow, player_id=player, record=record.text):
        return known.id
    add(db, record_id := new_id(), player, seat, record, now)
    return record_id


async def fill(ports: Ports, record_id: str) -> Notes:
    """Make the notes of a record that an earlier release stored without them."""
    row = await ports.store.read(lambda db: db.first(ImportRow, id=record_id))
    if row is None:
        return {}
    made = of_record(
        record_id, await ports.workers.run("short", lambda: of_deals(loads(row.record)))
    )
    await notes.save(ports, record_id, made, imported=True, replace=False)
    return made


def refusal(error: RecordError) -> Refusal:
    rule = error.refusal and Refusal.of(error.refusal).why()
    details = {**error.details, "line": error.line, "refusal": rule}
    return Refusal(f"record.{error.reason}", **details)
