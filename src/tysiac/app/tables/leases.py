"""Shares who is connected to this process with the others, and learns who is with them."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from tysiac.app.ports import Ports
from tysiac.app.store.port import ConflictError, Transaction
from tysiac.app.store.rows import NO_SEAT, PresenceRow
from tysiac.app.tables.table import Table
from tysiac.app.tokens import new_id

# A lease outlasts this many heartbeats, so one late heartbeat sends nobody away.
_BEATS = 3


class Leases:
    """Keeps a stored lease for each connection at a table of friends. A dead process's run out."""

    def __init__(self, ports: Ports) -> None:
        self._store, self._clock = ports.store, ports.clock
        self._beat = ports.timing.heartbeat
        self._lease = ports.timing.heartbeat * _BEATS
        self._process = new_id()
        self._leased: set[tuple[str, int]] = set()
        self._lock = asyncio.Lock()

    async def report(self, tables: Sequence[Table]) -> None:
        """Store arrivals and departures. `tables` is all the friends' tables in memory."""
        async with self._lock:
            here = {(table.id, each.seat) for table in tables for each in table.subscribers.all}
            for place in here ^ self._leased:
                until = self._clock.time() + self._lease * (place in here)
                row = PresenceRow(*place, self._process, place in here, until)
                with suppress(ConflictError):  # The table has been deleted.
                    await self._store.run(_mark, row)
                self._leased ^= {place}

    async def renew(self) -> None:
        if self._leased:
            later = {"until": self._clock.time() + self._lease}
            await self._store.run(
                lambda db: db.update(PresenceRow, later, process=self._process, connected=True)
            )

    async def note_latecomer(self, table: Table, player: str) -> None:
        """Someone has looked at the invitation, which keeps their request for a seat open."""
        absences = table.subscribers.absences()
        if absences.now - absences.latecomers.get(player, absences.now) >= self._beat:
            row = PresenceRow(table.id, NO_SEAT, player, False, self._clock.time())
            await self._store.run(lambda db: db.put(row))
            await self.learn([table])

    async def learn(self, tables: Sequence[Table]) -> None:
        if tables:
            ids, found = [table.id for table in tables], defaultdict(list)
            for row in await self._store.read(lambda db: db.find(PresenceRow, table_id=ids)):
                found[row.table_id].append(row)
            for table in tables:
                table.subscribers.note_leases(found[table.id], self._lease, self._process)


def _mark(db: Transaction, row: PresenceRow) -> None:
    db.put(row)
    db.announce([row.table_id])
