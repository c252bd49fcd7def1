"""Notes on games, such as reviews: reading and storing them, and making those that are missing."""

import asyncio
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tysiac.app.ports import Ports
from tysiac.app.store.port import ConflictError, StorageError, Transaction
from tysiac.app.store.rows import ImportTitleRow, NoteRow
from tysiac.app.tables import stored
from tysiac.formats.notes import Notes
from tysiac.formats.structs import encode
from tysiac.table import notes, replay

log = logging.getLogger(__name__)


def read(db: Transaction, key: str) -> Any:
    row = db.first(NoteRow, key=key)
    return None if row is None else json.loads(row.body)


def rows(table_id: str | None, bodies: Notes, now: float) -> list[NoteRow]:
    return [NoteRow(key, table_id, encode(body), now) for key, body in bodies.items()]


async def save(ports: Ports, game: str, bodies: Notes, *, imported: bool, replace: bool) -> None:
    """A note is good even if the disk is full, or its game has been deleted meanwhile."""

    def store(db: Transaction) -> None:
        if not imported or db.first(ImportTitleRow, id=game):
            db.put(*rows(None if imported else game, bodies, ports.clock.time()), replace=replace)

    with suppress(ConflictError, StorageError):
        await ports.store.run(store)


async def fill_table(ports: Ports, table_id: str) -> Notes:
    """Make the notes of a game that was played before notes were kept."""

    def noted(db: Transaction) -> Notes:
        first, entries = stored.first_state(db, ports, table_id), stored.entries(db, table_id, 0)
        return notes.of_table(table_id, replay.states(first, entries))

    made = await ports.store.read(noted)
    await save(ports, table_id, made, imported=False, replace=False)  # A stored one may be newer.
    return made


class Backlog:
    """Fills in tables in the background, one at a time, however many players are waiting."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._waiting: dict[str, None] = {}
        self._worker: asyncio.Task[None] | None = None

    def add(self, table_ids: Iterable[str]) -> None:
        self._waiting |= dict.fromkeys(table_ids)
        if self._waiting and (self._worker is None or self._worker.done()):
            self._worker = asyncio.create_task(self._work())

    def close(self) -> None:
        if self._worker is not None:
            self._worker.cancel()

    async def _work(self) -> None:
        while self._waiting:
            table_id = next(iter(self._waiting))
            try:
                await fill_table(self._ports, table_id)
            except Exception:
                log.exception("A game could not be read for the statistics")
            del self._waiting[table_id]
