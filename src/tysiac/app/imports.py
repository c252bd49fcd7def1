"""Games that a player keeps as records: imported ones, and those that they left early."""

import json
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ImportRow, ImportTitleRow
from tysiac.app.tokens import new_id
from tysiac.game import Game

_LONGEST_LISTED_NAME = 100


class Title(TypedDict):
    """Enough to list a record without reading it."""

    names: Sequence[str]
    scores: Sequence[int]
    winner: int | None
    deals: int
    since: NotRequired[int]
    """For a game that was left early, the first deal that was the player's own."""
    stood_in: NotRequired[Sequence[tuple[int, int]]]


def title_of(game: Game) -> Title:
    names = [name[:_LONGEST_LISTED_NAME] for name in game.names]
    return {"names": names, "scores": game.scores, "winner": game.winner, "deals": len(game.deals)}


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
