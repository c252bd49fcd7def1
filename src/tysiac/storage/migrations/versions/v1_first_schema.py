"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _key(name: str = "id", length: int = 32) -> sa.Column[Any]:
    return sa.Column(name, sa.String(length), primary_key=True)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _player(*, nullable: bool = False) -> sa.Column[Any]:
    owner = sa.ForeignKey("players.id")
    return sa.Column("player_id", sa.String(32), owner, nullable=nullable, index=True)


def _table(*, key: bool) -> sa.Column[Any]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), owner, primary_key=key, index=not key)


def upgrade() -> None:
    _create_players()
    _create_tables()
    _create_papers()


def _create_players() -> None:
    op.create_table("players", _key(), sa.Column("name", sa.Text), _required("created", sa.Double))
    op.create_table("browsers", _key("token_hash", 64), _player(), _required("created", sa.Double))


def _create_tables() -> None:
    op.create_table(
        "tables",
        _key(),
        _required("kind", sa.String(16)),
        _required("level", sa.String(16)),
        _required("rules", sa.JSON),
        _required("hints", sa.Boolean),
        _required("take_backs", sa.Boolean),
        _required("first_dealer", sa.Integer),
        _required("first_scores", sa.JSON),
        _required("started", sa.Boolean),
        _required("deals", sa.Integer),
        _required("scores", sa.JSON),
        sa.Column("winner", sa.Integer),
        _required("taken_back", sa.Boolean),
        _required("created", sa.Double),
        _required("updated", sa.Double),
    )
    op.create_index("ix_tables_waiting", "tables", ["started", "created"])
    op.create_index("ix_tables_recent", "tables", ["kind", "updated"])
    op.create_table(
        "seats",
        _table(key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _player(),
        sa.Column("name", sa.Text),
        _required("hidden", sa.Boolean),
    )
    op.create_table(
        "events",
        _table(key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        _required("at", sa.Double),
        _required("body", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "links",
        _key("token_hash", 64),
        _required("kind", sa.String(16)),
        _table(key=False),
        sa.Column("seat", sa.Integer),
        _player(nullable=True),
        _required("created", sa.Double),
    )
    op.create_table(
        "presence",
        _table(key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("process", sa.String(32), primary_key=True, index=True),
        _required("connected", sa.Boolean),
        _required("until", sa.Double),
    )


def _create_papers() -> None:
    op.create_table(
        "imports",
        _key(),
        _player(),
        _required("record", sa.Text),
        sa.Column("seat", sa.Integer),
        _required("title", sa.Text),
        _required("created", sa.Double),
    )
    op.create_table(
        "reviews",
        _key("key", 128),
        _table(key=False),
        _required("body", sa.Text),
        _required("created", sa.Double),
    )
    op.create_table(
        "helps",
        _table(key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("seat", "deal", "ply")),
        sa.Column("loss", sa.Double),
    )
    op.create_table(
        "pads",
        _key(),
        _player(),
        _required("body", sa.Text),
        _required("created", sa.Double),
        _required("updated", sa.Double),
    )
