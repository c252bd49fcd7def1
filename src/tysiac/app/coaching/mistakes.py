"""A player's own mistakes, which come back as puzzles."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import ProgressRow
from tysiac.formats.progress import Mistake
from tysiac.formats.structs import encode
from tysiac.practice.mistakes import mistake_id

KIND = "mistake"
MOST_MISTAKES = 300


def of_player(db: Transaction, player: str, /, **where: str) -> dict[str, Mistake]:
    rows = db.find(ProgressRow, player_id=player, kind=KIND, **where)
    return {row.name: Mistake(**json.loads(row.body)) for row in rows}


def put(db: Transaction, player: str, *mistakes: Mistake, replace: bool = True) -> None:
    rows = (ProgressRow(player, KIND, mistake_id(each), encode(asdict(each))) for each in mistakes)
    db.put(*rows, replace=replace)


def add(db: Transaction, player: str, mistakes: Iterable[Mistake]) -> None:
    """A known one keeps its schedule. Past the limit the solved go first, and then the oldest."""
    put(db, player, *mistakes, replace=False)
    known = of_player(db, player)
    newest = sorted(known, key=lambda name: (known[name].solved, -known[name].at, name))
    for name in newest[MOST_MISTAKES:]:
        db.delete(ProgressRow, player_id=player, kind=KIND, name=name)
