"""Private links: invitations to a table, and links that carry a seat or a history."""

import time
from typing import Literal

from sqlalchemy import Connection, delete, select

from tysiac.storage import players
from tysiac.storage.database import upsert
from tysiac.storage.errors import ConflictError
from tysiac.storage.schema import links
from tysiac.storage.tokens import hashed, new_token

Kind = Literal["invitation", "seat", "history"]


def add_invitation(connection: Connection, token: str, table_id: str) -> None:
    _add(connection, token, "invitation", table_id=table_id)


def invited_table(connection: Connection, token: str) -> str | None:
    return connection.scalars(
        select(links.c.table_id).filter_by(**_named(token, "invitation"))
    ).first()


def add_seat_link(connection: Connection, token: str, table_id: str, seat: int) -> None:
    """A seat has one link at a time, so a new one also cancels one that was lost."""
    connection.execute(delete(links).filter_by(kind="seat", table_id=table_id, seat=seat))
    _add(connection, token, "seat", table_id=table_id, seat=seat)


def linked_seat(connection: Connection, token: str) -> tuple[str, int] | None:
    found = select(links.c.table_id, links.c.seat).filter_by(**_named(token, "seat"))
    row = connection.execute(found).first()
    return None if row is None else (row.table_id, row.seat)


def spend_seat_link(connection: Connection, token: str) -> None:
    if connection.execute(delete(links).filter_by(**_named(token, "seat"))).rowcount != 1:
        raise ConflictError


def add_history_link(connection: Connection, token: str, player: str) -> None:
    _add(connection, token, "history", player_id=player)


def issue_history_links(connection: Connection, limit: int) -> list[tuple[players.Regular, str]]:
    issued = [(player, new_token()) for player in players.recent(connection, limit)]
    for player, token in issued:
        add_history_link(connection, token, player.id)
    return issued


def linked_player(connection: Connection, token: str) -> str | None:
    return connection.scalars(
        select(links.c.player_id).filter_by(**_named(token, "history"))
    ).first()


def _named(token: str, kind: Kind) -> dict[str, str]:
    return {"token_hash": hashed(token), "kind": kind}


def _add(connection: Connection, token: str, kind: Kind, **target: str | int) -> None:
    upsert(connection, links, {**_named(token, kind), **target, "created": time.time()})
