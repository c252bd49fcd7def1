"""Score pads. Each belongs to one player, and is stored whole."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select, update

from tysiac.storage.schema import pads


@dataclass(frozen=True, slots=True)
class PadRow:
    """A stored pad. `body` is JSON."""

    id: str
    body: str
    updated: float


def add_pad(connection: Connection, player: str, pad_id: str, body: str, limit: int) -> bool:
    """Store a pad unless it is there already. False means that the player has too many."""
    if pad_of(connection, player, pad_id):
        return True
    mine = select(func.count()).select_from(pads).filter_by(player_id=player)
    if (connection.scalar(mine) or 0) >= limit:
        return False
    now = time.time()
    row = {"id": pad_id, "player_id": player, "body": body, "created": now, "updated": now}
    connection.execute(pads.insert(), row)
    return True


def pad_of(connection: Connection, player: str, pad_id: str) -> PadRow | None:
    found = select(pads.c.id, pads.c.body, pads.c.updated).filter_by(id=pad_id, player_id=player)
    row = connection.execute(found).first()
    return None if row is None else PadRow(*row)


def pads_of(connection: Connection, player: str) -> list[PadRow]:
    """The player's pads, the latest first."""
    found = select(pads.c.id, pads.c.body, pads.c.updated).filter_by(player_id=player)
    return [PadRow(*row) for row in connection.execute(found.order_by(pads.c.updated.desc()))]


def replace_pad(connection: Connection, old: PadRow, body: str) -> bool:
    """Rewrite a pad, unless somebody else has since it was read."""
    unchanged = update(pads).filter_by(id=old.id, body=old.body)
    return bool(connection.execute(unchanged.values(body=body, updated=time.time())).rowcount)


def delete_pad(connection: Connection, player: str, pad_id: str) -> None:
    connection.execute(delete(pads).filter_by(id=pad_id, player_id=player))
