"""The open database, and the threads that keep its work off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Engine, exc

from tysiac.app.store.port import ConflictError
from tysiac.app.tokens import new_id
from tysiac.storage.engines import POOL_SIZE, check_encoding, postgres_engine, sqlite_engine
from tysiac.storage.errors import ReadOnlyError, explain
from tysiac.storage.transaction import SqlTransaction
from tysiac.storage.upgrade import upgrade
from tysiac.storage.wakeups import Listener

FILE_NAME = "tysiac.sqlite3"

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """The app's `Store`, in SQL."""

    def __init__(self, engine: Engine, place: str) -> None:
        self.engine = engine
        self.place = place
        self.other_writers = engine.dialect.name == "postgresql"
        self.failures = 0
        self._sender = new_id()
        self._listeners: list[Listener] = []
        self._reading = engine.execution_options(reading=True)
        self._readers = ThreadPoolExecutor(POOL_SIZE // 2, "read")
        self._writers = ThreadPoolExecutor(POOL_SIZE // 2 if self.other_writers else 1, "write")

    @classmethod
    def open(cls, folder: Path, url: str | None = None) -> Self:
        """Open and migrate the PostgreSQL database at `url`, or else the folder's SQLite file."""
        if url is None:
            database = cls(sqlite_engine(folder / FILE_NAME), str(folder / FILE_NAME))
        else:
            engine = postgres_engine(url)
            database = cls(engine, str(engine.url.set(drivername="postgresql", query={})))
        try:
            if database.other_writers:
                database.run_now(lambda db: check_encoding(db.connection, database.place))
            database.run_now(lambda db: upgrade(db.connection, database.place))
        except BaseException:
            database.close()
            raise
        return database

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    async def run(
        self,
        query: Callable[Concatenate[SqlTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a query in one transaction that may write, and wait for its commit."""
        work = partial(self._transact, self.engine, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._writers, work)

    async def read(
        self,
        query: Callable[Concatenate[SqlTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a query that only reads, without queueing behind writes."""
        work = partial(self._transact, self._reading, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    def listen(self, changed: Callable[[str | None], object]) -> None:
        if self.other_writers:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            listener = Listener(self.engine, self._sender, lambda table_id: soon(changed, table_id))
            self._listeners.append(listener)

    async def stop_listening(self) -> None:
        while self._listeners:
            await asyncio.to_thread(self._listeners.pop().stop)

    def run_now(
        self,
        query: Callable[Concatenate[SqlTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """As `run`, on the calling thread."""
        return self._transact(self.engine, query, *args, **kwargs)

    def _transact(self, engine: Engine, query: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        try:
            with engine.begin() as connection:
                return query(SqlTransaction(connection, self._sender), *args, **kwargs)
        except exc.IntegrityError as error:
            raise ConflictError from error
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            self.failures += 1
            explained = explain(error, self.place)
            if isinstance(explained, ReadOnlyError):
                # A connection that was opened read-only stays so after the host has mended it.
                self.engine.dispose()
            raise explained from error
