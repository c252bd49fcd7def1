"""Stored games: their settings, their seats, and lists of them."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from tysiac.storage.schema import seats, tables
from tysiac.storage.wakeups import wake

# Lessons and practice deals are not part of anyone's history.
_EXERCISE = tables.c.kind.in_(("lesson", "practice"))
REAL_GAME = ~_EXERCISE


@dataclass(frozen=True, slots=True)
class Terms:
    """What is settled when a table is made. `rules` has every option, never a preset's name."""

    kind: str
    level: str
    rules: dict[str, Any]
    hints: bool
    take_backs: bool
    first_dealer: int
    first_scores: list[int]


@dataclass(frozen=True, slots=True)
class Digest:
    """What a list of games shows, kept beside the log so that no log is read for it."""

    started: bool
    deals: int
    scores: list[int]
    winner: int | None
    taken_back: bool


@dataclass(frozen=True, slots=True)
class GameRow:
    """A game in one player's list. `names` is by seat, with None for computers and the unnamed."""

    id: str
    kind: str
    level: str
    seat: int
    names: list[str | None]
    rules: dict[str, Any]
    scores: list[int]
    winner: int | None
    deals: int
    started: bool
    taken_back: bool
    created: float
    updated: float


def add_table(
    connection: Connection, table_id: str, terms: Terms, digest: Digest, now: float
) -> None:
    row = {**asdict(terms), **asdict(digest), "id": table_id, "created": now, "updated": now}
    connection.execute(tables.insert(), row)


def terms_of(connection: Connection, table_id: str) -> Terms | None:
    columns = [tables.c[field.name] for field in fields(Terms)]
    row = connection.execute(select(*columns).where(tables.c.id == table_id)).first()
    return None if row is None else Terms(*row)


def save_digest(connection: Connection, table_id: str, digest: Digest, now: float) -> None:
    connection.execute(
        update(tables).where(tables.c.id == table_id), {**asdict(digest), "updated": now}
    )


def add_seat(
    connection: Connection, table_id: str, seat: int, player: str, name: str | None
) -> None:
    row = {"table_id": table_id, "seat": seat, "player_id": player, "name": name, "hidden": False}
    connection.execute(seats.insert(), row)


def move_seat(connection: Connection, table_id: str, seat: int, player: str) -> None:
    connection.execute(
        update(seats).filter_by(table_id=table_id, seat=seat).values(player_id=player, hidden=False)
    )


def seat_of(connection: Connection, table_id: str, player: str) -> int | None:
    found = select(seats.c.seat).filter_by(table_id=table_id, player_id=player)
    return connection.scalars(found.order_by(seats.c.hidden, seats.c.seat).limit(1)).first()


def owners(connection: Connection, table_id: str) -> dict[int, str]:
    found = select(seats.c.seat, seats.c.player_id).filter_by(table_id=table_id)
    return {row.seat: row.player_id for row in connection.execute(found)}


def games_of(
    connection: Connection, player: str, limit: int = 50, offset: int = 0
) -> list[GameRow]:
    """The player's history, newest first."""
    return _rows(connection, player, tables.c.started, limit, offset)


def unfinished(connection: Connection, player: str, limit: int = 10) -> list[GameRow]:
    return _rows(connection, player, tables.c.winner.is_(None), limit, 0)


def count_unfinished(connection: Connection, player: str) -> int:
    mine = (seats.c.player_id == player, ~seats.c.hidden, REAL_GAME, tables.c.winner.is_(None))
    return connection.scalar(select(func.count()).select_from(seats.join(tables)).where(*mine)) or 0


def forget(connection: Connection, table_id: str, player: str) -> bool:
    """Hide a game from one of its players, or delete it and return True if it is theirs alone."""
    connection.execute(
        update(seats).filter_by(table_id=table_id, player_id=player).values(hidden=True)
    )
    if set(owners(connection, table_id).values()) != {player}:
        return False
    connection.execute(delete(tables).where(tables.c.id == table_id))
    wake(connection, [table_id])
    return True


def expire(connection: Connection, before: float) -> list[str]:
    """Delete old exercises and old tables that never started, and say which they were."""
    unstarted = ~tables.c.started & (tables.c.created < before)
    old = unstarted | (_EXERCISE & (tables.c.updated < before))
    expired = list(connection.scalars(select(tables.c.id).where(old)))
    if expired:
        connection.execute(delete(tables).where(old))
        wake(connection, expired)
    return expired


def friends_are_playing(connection: Connection, since: float) -> bool:
    """Whether a table of friends, last used after this time, has a game to finish."""
    waiting = (tables.c.kind == "friends", tables.c.winner.is_(None), tables.c.updated > since)
    return connection.scalar(select(tables.c.id).where(*waiting).limit(1)) is not None


def _rows(
    connection: Connection, player: str, wanted: ColumnElement[bool], limit: int, offset: int
) -> list[GameRow]:
    copied = [field.name for field in fields(GameRow) if field.name in tables.c]
    rows = connection.execute(
        select(seats.c.seat, *(tables.c[name] for name in copied))
        .join(tables)
        .where(seats.c.player_id == player, ~seats.c.hidden, REAL_GAME, wanted)
        .order_by(tables.c.updated.desc(), tables.c.id)
        .limit(limit)
        .offset(offset)
    ).all()
    names: dict[str, list[str | None]] = {row.id: [None] * len(row.scores) for row in rows}
    for seat in connection.execute(select(seats).where(seats.c.table_id.in_(names))):
        names[seat.table_id][seat.seat] = seat.name
    return [GameRow(**row._asdict(), names=names[row.id]) for row in rows]
