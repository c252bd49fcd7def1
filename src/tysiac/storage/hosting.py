"""What the person who runs a server asks of its database."""

import time
from typing import NamedTuple

from sqlalchemy import func, literal, select, union_all

from tysiac.app.features import MODES, kinds_in_history
from tysiac.app.store.rows import LinkRow
from tysiac.app.tokens import hashed, new_token
from tysiac.storage.schema import (
    copies,
    copy_items,
    imports,
    pads,
    players,
    progress,
    seats,
    tables,
)
from tysiac.storage.transaction import SqlTransaction


class Regular(NamedTuple):
    """A player who has something stored."""

    id: str
    name: str | None
    games: int
    last_seen: float


def issue_history_links(db: SqlTransaction, limit: int) -> list[tuple[Regular, str]]:
    """A new link for each of the latest players with games, pads, practice or a copy."""
    played = select(seats.c.player_id, tables.c.updated, literal(1).label("games")).join(tables)
    kept = union_all(
        played.where(~seats.c.hidden, tables.c.kind.in_(kinds_in_history())),
        select(imports.c.player_id, imports.c.created, literal(1)),
        select(pads.c.player_id, pads.c.updated, literal(1)),
        select(players.c.id, players.c.created, literal(0)).join(progress),
        select(copies.c.player_id, copies.c.updated, literal(0)).where(copies.c["items"] > 0),
    ).subquery()
    last = func.max(kept.c.updated)
    rows = db.connection.execute(
        select(players.c.id, players.c.name, func.sum(kept.c.games), last)
        .join(kept, kept.c.player_id == players.c.id)
        .group_by(players.c.id)
        .order_by(last.desc())
        .limit(limit)
    )
    issued = [(_with_copy(db, Regular(*row)), new_token()) for row in rows.all()]
    db.add(*(LinkRow(hashed(t), "history", time.time(), player_id=who.id) for who, t in issued))
    return issued


def _with_copy(db: SqlTransaction, player: Regular) -> Regular:
    """A game that was played here may be in the copy too, so the count is a guide."""
    games = copy_items.c.player_id == player.id, copy_items.c.body.startswith("game ")
    copied = db.connection.scalar(select(func.count()).where(*games)) or 0
    return player._replace(games=player.games + copied)


def friends_are_playing(db: SqlTransaction, since: float) -> bool:
    """Whether a table of friends, last used after this time, has a game to finish."""
    with_friends = tables.c.kind.in_([name for name, mode in MODES.items() if mode.with_friends])
    waiting = (with_friends, tables.c.winner.is_(None), tables.c.updated > since)
    return db.connection.scalar(select(tables.c.id).where(*waiting).limit(1)) is not None
