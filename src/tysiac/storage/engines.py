"""Connections to SQLite and PostgreSQL, each set up so that a commit is durable."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from tysiac.app.store.port import StorageError
from tysiac.storage.errors import damaged, explain

POOL_SIZE = 8
POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "tcp_user_timeout": 15_000,
}
# A larger file would delay the start; damage in it is reported when a page of it is read.
_CHECKED_BYTES = 64 * 2**20


def sqlite_engine(path: Path) -> Engine:
    check_file(path)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        pool_size=POOL_SIZE,
        connect_args={"timeout": 10},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer that began as a reader fails at once on a busy file instead of waiting.
        reading = connection.get_execution_options().get("reading", False)
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


def postgres_engine(address: str) -> Engine:
    try:
        url = make_url(address)
        if url.get_backend_name() not in ("postgres", "postgresql"):
            raise ValueError(url.drivername)
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_size=POOL_SIZE,
            pool_pre_ping=True,
            connect_args=POSTGRES_OPTIONS,
            hide_parameters=True,
        )
    except (ArgumentError, ValueError):
        raise StorageError(
            "storage_down", "the database must be a URL like postgresql://user@host:5432/name"
        ) from None
    except ImportError:
        advice = 'in the project\'s folder, run pipx install --force ".[postgres]"'
        raise StorageError("storage_down", f"PostgreSQL needs its driver: {advice}") from None


def check_encoding(connection: Connection, place: str) -> None:
    """Refuse a PostgreSQL database that cannot hold names in every language."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise StorageError(
            "storage_down",
            f"the database {place} has the encoding {encoding}, and Tysiąc needs UTF8; "
            "make one with: createdb --encoding=UTF8 --template=template0 NAME",
        )


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def check_file(path: Path) -> None:
    """Refuse a damaged file, or another program's, before anything can write to it."""
    if not path.exists():
        return
    try:
        with closing(read_only(path)) as file:
            names = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            verdict = "ok"
            if path.stat().st_size <= _CHECKED_BYTES:
                (verdict,) = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise explain(error, str(path)) from error
    if verdict != "ok":
        raise damaged(str(path), verdict.splitlines()[-1])
    if names and "alembic_version" not in names:
        raise damaged(str(path), "it holds another program's tables")
