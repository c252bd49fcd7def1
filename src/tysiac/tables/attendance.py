"""Shares who is connected to this process with the others, and learns who is with them."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from tysiac.storage import presence
from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError
from tysiac.storage.tokens import new_id
from tysiac.tables.table import Table

# A claim outlasts this many heartbeats, so one late heartbeat sends nobody away.
_BEATS = 3


class Attendance:
    """Keeps the stored claims of this process equal to its connections at friends' tables."""

    def __init__(self, database: Database, heartbeat: float) -> None:
        self._database = database
        self._lease = heartbeat * _BEATS
        self._process = new_id()
        self._claimed: set[tuple[str, int]] = set()
        self._lock = asyncio.Lock()

    async def report(self, tables: Sequence[Table]) -> None:
        """Store arrivals and departures. `tables` is all the friends' tables in memory."""
        async with self._lock:
            here = {(table.id, w.seat) for table in tables for w in table.audience.watchers}
            for place in here ^ self._claimed:
                connected = place in here
                until = time.time() + self._lease * connected
                with suppress(ConflictError):  # The table has been deleted.
                    await self._database.run(
                        presence.mark, self._process, *place, until, connected=connected
                    )
                self._claimed ^= {place}

    async def renew(self) -> None:
        if self._claimed:
            await self._database.run(presence.renew, self._process, time.time() + self._lease)

    async def learn(self, tables: Sequence[Table]) -> None:
        if tables:
            found = await self._database.read(presence.present_until, [t.id for t in tables])
            for table in tables:
                table.audience.present_until = found[table.id]
                table.audience.show_presence()
