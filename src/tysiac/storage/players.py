"""Players, who have no accounts: a player is whoever holds one of their browsers' cookies."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, union_all, update

from tysiac.storage import schema
from tysiac.storage.games import REAL_GAME
from tysiac.storage.schema import browsers, players, seats, tables
from tysiac.storage.tokens import hashed, new_id


class Regular(NamedTuple):
    """A player who has something stored."""

    id: str
    name: str | None
    games: int
    last_seen: float


def player_of(connection: Connection, token: str) -> str | None:
    found = select(browsers.c.player_id).where(browsers.c.token_hash == hashed(token))
    return connection.scalars(found).first()


def register(connection: Connection, token: str) -> str:
    """The player that this browser is, made now if it is new."""
    player = player_of(connection, token)
    if player is None:
        player, now = new_id(), time.time()
        connection.execute(players.insert().values(id=player, created=now))
        connection.execute(
            browsers.insert().values(token_hash=hashed(token), player_id=player, created=now)
        )
    return player


def name_of(connection: Connection, player: str) -> str | None:
    return connection.scalars(select(players.c.name).where(players.c.id == player)).first()


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player).values(name=name))


def recent(connection: Connection, limit: int) -> list[Regular]:
    """Players with games, imported records or score pads, the latest first."""
    imports, pads = schema.imports.c, schema.pads.c
    kept = union_all(
        select(seats.c.player_id, tables.c.updated).join(tables).where(~seats.c.hidden, REAL_GAME),
        select(imports.player_id, imports.created),
        select(pads.player_id, pads.updated),
    ).subquery()
    last = func.max(kept.c.updated)
    rows = connection.execute(
        select(players.c.id, players.c.name, func.count(), last)
        .join(kept, kept.c.player_id == players.c.id)
        .group_by(players.c.id)
        .order_by(last.desc())
        .limit(limit)
    )
    return [Regular(*row) for row in rows]


def playing_together(connection: Connection, one: str, other: str) -> bool:
    """Whether the two hold different seats in a game that has not ended."""
    theirs = select(seats.c.table_id).where(seats.c.player_id == other)
    found = (
        select(seats.c.table_id)
        .join(tables)
        .where(seats.c.player_id == one, seats.c.table_id.in_(theirs), tables.c.winner.is_(None))
    )
    return one != other and connection.scalar(found.limit(1)) is not None


def merge(connection: Connection, old: str, new: str) -> None:
    """Hand everything that one player has, browsers too, to another."""
    if old == new:
        return
    # A game that both played stays in the history once.
    theirs = select(seats.c.table_id).where(seats.c.player_id == new, ~seats.c.hidden)
    connection.execute(
        update(seats)
        .where(seats.c.player_id == old, seats.c.table_id.in_(theirs))
        .values(hidden=True)
    )
    # The old player's links must not open the new player's history.
    connection.execute(delete(schema.links).where(schema.links.c.player_id == old))
    for table in (browsers, seats, schema.imports, schema.pads):
        connection.execute(update(table).where(table.c.player_id == old).values(player_id=new))
    connection.execute(delete(players).where(players.c.id == old))
