"""Whether games can be saved just now, found out by saving something."""

import asyncio
import logging
import os
import time
from pathlib import Path

from tysiac.app.store.port import StorageError
from tysiac.app.store.rows import Row
from tysiac.storage.database import Database
from tysiac.storage.errors import ReadOnlyError, disk_full, no_room
from tysiac.storage.transaction import SqlTransaction

log = logging.getLogger(__name__)

_FRESH_FOR = 1.0
_PATIENCE = 5
_SMALL, _LARGE = 16, 128 * 1024


class HealthRow(Row, table="health"):
    """The one row that the check writes."""

    id: int
    filler: bytes


class Health:
    """However often it is asked, it writes at most once a second."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._checking = asyncio.Lock()
        self._due = time.monotonic()
        self._trouble: str | None = None
        self._failures_seen = 0

    async def trouble(self) -> str | None:
        async with self._checking:
            if time.monotonic() >= self._due:
                self._note(await self._check())
                self._due = time.monotonic() + _FRESH_FOR
        return self._trouble

    async def _check(self) -> StorageError | None:
        database, failures = self._database, self._database.failures
        # A small row may still fit where a move did not, so after a failure it takes a large one.
        size = _SMALL if failures == self._failures_seen else _LARGE
        try:
            async with asyncio.timeout(_PATIENCE):
                await database.run(_write, database.place, size)
        except TimeoutError:
            return StorageError("storage_down", f"the database {database.place} does not answer")
        except StorageError as error:
            return error
        self._failures_seen = failures
        return None

    def _note(self, error: StorageError | None) -> None:
        cause = error.code if error else None
        if cause != self._trouble:
            log.warning("%s", error or "Games can be saved again")
        self._trouble = cause


def _write(db: SqlTransaction, place: str, size: int) -> None:
    if db.connection.dialect.name == "sqlite":
        # An open file takes writes for a while longer: into room that it has, with rights it had.
        if no_room(Path(place)):
            raise disk_full(place)
        if not os.access(place, os.W_OK):
            raise ReadOnlyError(place)
    # Random, so that it is neither compressed nor skipped as unchanged.
    db.put(HealthRow(1, os.urandom(size)))
