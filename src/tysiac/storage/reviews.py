"""What the coach keeps: imported records, the help it gave, and notes on games, such as reviews."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, select

from tysiac.storage.database import upsert
from tysiac.storage.schema import helps, imports, reviews

# Well under either database's limit on the values in one statement.
_BATCH = 500

Turn = tuple[str, int, int, int]
"""A table, a seat, a deal, and the number of moves made in it."""


@dataclass(frozen=True, slots=True)
class ImportRow:
    """An imported record in a list. `title` is JSON: enough to show it without reading it."""

    id: str
    seat: int
    title: str
    created: float


def note_key(game: str, kind: str, *place: int) -> str:
    """Name a note. It starts with the game's id, so that a game's notes can be found together."""
    return ":".join([game, kind, *map(str, place)])


def note(connection: Connection, key: str) -> Any:
    body = connection.scalar(select(reviews.c.body).filter_by(key=key))
    return None if body is None else json.loads(body)


def notes(connection: Connection, table_ids: Sequence[str], kind: str) -> dict[str, Any]:
    """The notes of one kind on some tables, by key."""
    found: dict[str, Any] = {}
    for batch in _batches(table_ids):
        wanted = select(reviews.c.key, reviews.c.body).where(
            reviews.c.table_id.in_(batch),
            reviews.c.key.contains(f":{kind}:"),
        )
        found |= {key: json.loads(body) for key, body in connection.execute(wanted)}
    return found


def save_notes(
    connection: Connection, game: str, bodies: dict[str, Any], *, imported: bool = False
) -> None:
    """Store notes by key. They go when their game does."""
    if imported and connection.scalar(select(imports.c.id).filter_by(id=game)) is None:
        return
    table_id = None if imported else game
    for key, body in bodies.items():
        text = json.dumps(body, separators=(",", ":"))
        row = {"key": key, "table_id": table_id, "body": text, "created": time.time()}
        upsert(connection, reviews, row)


def add_help(
    connection: Connection, table_id: str, seat: int, deal: int, ply: int, loss: float | None
) -> None:
    """Note the first help given at a turn: a hint, or the tutor's stop of a move that lost this."""
    turn = {"table_id": table_id, "seat": seat, "deal": deal, "ply": ply}
    if connection.scalar(select(helps.c.ply).filter_by(**turn)) is None:
        upsert(connection, helps, {**turn, "loss": loss})


def helps_at(connection: Connection, table_ids: Sequence[str]) -> dict[Turn, float | None]:
    turn = helps.c.table_id, helps.c.seat, helps.c.deal, helps.c.ply
    return {
        (row.table_id, row.seat, row.deal, row.ply): row.loss
        for batch in _batches(table_ids)
        for row in connection.execute(select(*turn, helps.c.loss).where(turn[0].in_(batch)))
    }


def _batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]


def add_import(connection: Connection, player: str, row: ImportRow, record: str) -> str:
    """Store a record, unless the player has it already. Either way, return its id."""
    same = select(imports.c.id).filter_by(player_id=player, record=record)
    if (known := connection.scalar(same)) is not None:
        return str(known)
    values = {"id": row.id, "seat": row.seat, "title": row.title, "created": row.created}
    connection.execute(imports.insert(), {**values, "player_id": player, "record": record})
    return row.id


def count_imports(connection: Connection, player: str) -> int:
    mine = select(func.count()).select_from(imports).filter_by(player_id=player)
    return connection.scalar(mine) or 0


def imports_of(connection: Connection, player: str, limit: int) -> list[ImportRow]:
    """The player's imported records, newest first."""
    found = select(imports.c.id, imports.c.seat, imports.c.title, imports.c.created)
    found = found.filter_by(player_id=player).order_by(imports.c.created.desc(), imports.c.id)
    return [ImportRow(*row) for row in connection.execute(found.limit(limit))]


def imported(connection: Connection, import_id: str, player: str) -> tuple[str, int] | None:
    """The text of one of the player's records, and the seat that its review opens on."""
    found = select(imports.c.record, imports.c.seat).filter_by(id=import_id, player_id=player)
    row = connection.execute(found).first()
    return None if row is None else (row.record, row.seat)


def delete_import(connection: Connection, import_id: str, player: str) -> bool:
    """Delete one of the player's records with its notes, and tell whether there was one."""
    if not connection.execute(delete(imports).filter_by(id=import_id, player_id=player)).rowcount:
        return False
    its_own = reviews.c.key.startswith(f"{import_id}:", autoescape=True)
    connection.execute(delete(reviews).where(reviews.c.table_id.is_(None), its_own))
    return True
