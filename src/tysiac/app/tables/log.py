"""Appends to the tables' logs, written in group commits."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from tysiac.app.ports import Ports
from tysiac.app.store.port import ConflictError, Transaction, Write
from tysiac.app.tables.stored import event_row
from tysiac.formats.events import Entry

# On a busy server, seconds to let more appends gather: a commit costs the same for few or many.
_GATHERING = 0.004


class Append(NamedTuple):
    """Entries for one table, and other writes that stand or fall with them."""

    table_id: str
    entries: Sequence[Entry]
    also: Sequence[Write] = ()


class LogWriter:
    """Gathers the appends that arrive during one commit into the next, to share its disk sync."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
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
                await self._ports.clock.sleep(_GATHERING)

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._ports.store.run(_write, [append for append, _ in batch])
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


def _write(db: Transaction, appends: Sequence[Append]) -> None:
    # One order in every process, so that two batches cannot deadlock.
    ordered = sorted(appends, key=lambda append: append.table_id)
    db.add(*(event_row(each.table_id, entry) for each in ordered for entry in each.entries))
    for append in ordered:
        for also in append.also:
            also(db)
    db.announce(append.table_id for append in ordered)
