"""The tables of the database as they are now. Each change to them needs a migration.

Times are seconds since 1970. Secrets are stored only as hashes.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()


def _player(*, nullable: bool = False) -> Column[Any]:
    return Column("player_id", String(32), ForeignKey("players.id"), nullable=nullable, index=True)


def _table(*, key: bool) -> Column[Any]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String(32), owner, primary_key=key, index=not key)


players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text),
    Column("created", Double, nullable=False),
    # The page's settings and house rules, by name.
    Column("settings", JSON),
    # Mixed into history links, and changed to end them. Null until that is first done.
    Column("link_salt", String(32)),
)

browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    _player(),
    Column("created", Double, nullable=False),
)

# A game's settings, and a digest of its log that lists of games can be drawn from.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("level", String(16), nullable=False),
    Column("rules", JSON, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("take_backs", Boolean, nullable=False),
    Column("seed", Integer),
    Column("first_dealer", Integer, nullable=False),
    Column("first_scores", JSON, nullable=False),
    Column("started", Boolean, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("winner", Integer),
    Column("taken_back", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("setup", JSON),
    Column("opponents", JSON),
    Index("ix_tables_waiting", "started", "created"),
    Index("ix_tables_recent", "kind", "updated"),
)

# Computer players have no row here.
seats = Table(
    "seats",
    metadata,
    _table(key=True),
    Column("seat", Integer, primary_key=True),
    _player(),
    Column("name", Text),
    Column("hidden", Boolean, nullable=False),
)

# The append-only log. Its key is what lets only one of two racing moves in.
events = Table(
    "events",
    metadata,
    _table(key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

links = Table(
    "links",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    _table(key=False),
    Column("seat", Integer),
    _player(nullable=True),
    Column("created", Double, nullable=False),
)

# Who is connected through which server process, for tables of friends.
presence = Table(
    "presence",
    metadata,
    _table(key=True),
    Column("seat", Integer, primary_key=True),
    Column("process", String(32), primary_key=True, index=True),
    Column("connected", Boolean, nullable=False),
    Column("until", Double, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    Column("id", String(32), primary_key=True),
    _player(),
    Column("record", Text, nullable=False),
    Column("seat", Integer),
    Column("title", Text, nullable=False),
    Column("created", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("key", String(128), primary_key=True),
    _table(key=False),
    Column("body", Text, nullable=False),
    Column("created", Double, nullable=False),
)

# Decisions made with a hint or the tutor, which statistics leave out.
helps = Table(
    "helps",
    metadata,
    _table(key=True),
    Column("seat", Integer, primary_key=True),
    Column("deal", Integer, primary_key=True),
    Column("ply", Integer, primary_key=True),
    # What the move first chosen would have lost, when the tutor stopped it. Null for a hint.
    Column("loss", Double),
)

pads = Table(
    "pads",
    metadata,
    Column("id", String(32), primary_key=True),
    _player(),
    Column("body", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
)

# Fives, tried puzzles and own mistakes, each as JSON.
progress = Table(
    "progress",
    metadata,
    Column("player_id", String(32), ForeignKey("players.id"), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("body", Text, nullable=False),
)

# A few figures of each of those fives, many to a row.
briefs = Table(
    "briefs",
    metadata,
    Column("player_id", String(32), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("part", String(16), primary_key=True),
    Column("body", Text, nullable=False),
)

# What a player's devices have copied here.
copies = Table(
    "copies",
    metadata,
    Column("player_id", String(32), ForeignKey("players.id"), primary_key=True),
    Column("id", String(32), nullable=False),
    Column("number", Integer, nullable=False),
    Column("items", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("turned_off", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
)

copy_items = Table(
    "copy_items",
    metadata,
    Column("player_id", String(32), ForeignKey("players.id"), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("number", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_copy_items_order", "player_id", "number"),
)

# One row, which the health check rewrites to learn whether the database can be written.
health = Table(
    "health",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("filler", LargeBinary, nullable=False),
)
