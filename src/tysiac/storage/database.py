"""The open database, and the threads that keep its work off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, Engine, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

from tysiac.storage.engines import POOL_SIZE, postgres_engine, sqlite_engine
from tysiac.storage.errors import ConflictError, explain
from tysiac.storage.upgrade import upgrade

FILE_NAME = "tysiac.sqlite3"

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Runs queries, which are plain functions that take a connection first.

    Every method raises `StorageError` when the database cannot be used, and `ConflictError`
    when a write breaks a key.
    """

    def __init__(self, engine: Engine, place: str) -> None:
        self.engine = engine
        self.place = place
        self.shared = engine.dialect.name == "postgresql"
        self._reading = engine.execution_options(reading=True)
        self._readers = ThreadPoolExecutor(POOL_SIZE // 2, "read")
        self._writers = ThreadPoolExecutor(POOL_SIZE // 2 if self.shared else 1, "write")

    @classmethod
    def open(cls, folder: Path, url: str | None = None) -> Self:
        """Open and migrate the PostgreSQL database at `url`, or else the folder's SQLite file."""
        if url is None:
            database = cls(sqlite_engine(folder / FILE_NAME), str(folder / FILE_NAME))
        else:
            engine = postgres_engine(url)
            database = cls(engine, str(engine.url.set(drivername="postgresql", query={})))
        try:
            database.run_now(upgrade, database.place)
        except BaseException:
            database.close()
            raise
        return database

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in one transaction that may write, and wait for its commit."""
        work = partial(self._transact, self.engine, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._writers, work)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that only reads, without queueing behind writes."""
        work = partial(self._transact, self._reading, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    def run_now(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `run`, on the calling thread."""
        return self._transact(self.engine, query, *args, **kwargs)

    def _transact(self, engine: Engine, query: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        try:
            with engine.begin() as connection:
                return query(connection, *args, **kwargs)
        except exc.IntegrityError as error:
            raise ConflictError from error
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            raise explain(error, self.place) from error


def upsert(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Insert a row, or update the one that has its primary key."""
    keys = [column.name for column in table.primary_key]
    changes = {name: value for name, value in values.items() if name not in keys}
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    insert = dialect.insert(table).values(values)
    connection.execute(insert.on_conflict_do_update(index_elements=keys, set_=changes))
