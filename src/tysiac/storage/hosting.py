"""What the person who runs a server asks of its database."""

import time
from typing import NamedTuple

from sqlalchemy import func, literal, select, union_all

from tysiac.app.features import MODES, kinds_in_history
from tysiac.app.store.rows import LinkRow
from tysiac.app.tokens import hashed, new_token
from tysiac.storage.schema import imports, pads, players, progress, seats, tables
from tysiac.storage.transaction import SqlTransaction


class Regular(NamedTuple):
    """A player who has something stored."""

    id: str
    name: str | None
    games: int
    last_seen: float


def issue_history_links(db: SqlTransaction, limit: int) -> list[tuple[Regular, str]]:
    """A new link for each of the latest players with games, records, score pads or practice."""
    played = select(seats.c.player_id, tables.c.updated, literal(1).label("games")).join(tables)
    kept = union_all(
        played.where(~seats.c.hidden, tables.c.kind.in_(kinds_in_history())),
        select(imports.c.player_id, imports.c.created, literal(1)),
        select(pads.c.player_id, pads.c.updated, literal(1)),
        select(players.c.id, players.c.created, literal(0)).join(progress),
    ).subquery()
    last = func.max(kept.c.updated)
    rows = db.connection.execute(
        select(players.c.id, players.c.name, func.sum(kept.c.games), last)
        .join(kept, kept.c.player_id == players.c.id)
        .group_by(players.c.id)
        .order_by(last.desc())
        .limit(limit)
    )
    issued = [(Regular(*row), new_token()) for row in rows]
    db.add(*(LinkRow(hashed(t), "history", time.time(), player_id=who.id) for who, t in issued))
    return issued


def friends_are_playing(db: SqlTransaction, since: float) -> bool:
    """Whether a table of friends, last used after this time, has a game to finish."""
    with_friends = tables.c.kind.in_([name for name, mode in MODES.items() if mode.with_friends])
    waiting = (with_friends, tables.c.winner.is_(None), tables.c.updated > since)
    return db.connection.scalar(select(tables.c.id).where(*waiting).limit(1)) is not None
