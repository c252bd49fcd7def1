"""Each table's append-only log, written in group commits."""

import asyncio
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError
from tysiac.storage.schema import events
from tysiac.storage.wakeups import wake

Write = Callable[[Connection], object]

# On a busy server, seconds to let more appends gather: a commit costs the same for few or many.
_GATHERING = 0.004
_INSERT = events.insert()
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class Entry(NamedTuple):
    """An event, with its place in the log and its time."""

    revision: int
    at: float
    event: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Append:
    """Entries for one table, and other writes that stand or fall with them."""

    table_id: str
    entries: Sequence[Entry]
    also: Sequence[Write] = ()


class Journal:
    """Gathers the appends that arrive during one commit into the next, to share its disk sync."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> None:
        """Return once it is durable. Raises `ConflictError` if a revision is already taken."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await stored

    async def close(self) -> None:
        if self._writer is not None:
            await self._writer

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if len(batch) > 1:
                await asyncio.sleep(_GATHERING)

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._database.run(write, [append for append, _ in batch])
        except Exception as error:  # noqa: BLE001 - raised to each caller below
            failure = error
        if isinstance(failure, ConflictError) and len(batch) > 1:
            # One table lost a race, and the others must not lose with it.
            for single in batch:
                await self._commit([single])
            return
        for _, stored in batch:
            if stored.cancelled():
                continue
            if failure is None:
                stored.set_result(None)
            else:
                stored.set_exception(failure)


def write(connection: Connection, appends: Sequence[Append]) -> None:
    # One order in every process, so that two batches cannot deadlock.
    ordered = sorted(appends, key=lambda append: append.table_id)
    rows = [
        {"table_id": append.table_id, "revision": revision, "at": at, "body": _encode(event)}
        for append in ordered
        for revision, at, event in append.entries
    ]
    connection.execute(_INSERT, rows)
    for append in ordered:
        for also in append.also:
            also(connection)
    wake(connection, (append.table_id for append in ordered))


def entries_after(connection: Connection, table_id: str, revision: int) -> list[Entry]:
    rows = connection.execute(
        select(events.c.revision, events.c.at, events.c.body)
        .where(events.c.table_id == table_id, events.c.revision > revision)
        .order_by(events.c.revision)
    ).all()
    return [Entry(number, at, json.loads(body)) for number, at, body in rows]
