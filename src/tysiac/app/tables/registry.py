"""The tables that one process has in memory: opening them, and their upkeep."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from tysiac.app.ports import Ports
from tysiac.app.store.port import Below, StorageError, Transaction
from tysiac.app.store.rows import PresenceRow, SeatRow, TableRow
from tysiac.app.tables import stored
from tysiac.app.tables.leases import Leases
from tysiac.app.tables.log import LogWriter
from tysiac.app.tables.mode import MODES, Mode, mode_of
from tysiac.app.tables.subscribers import Send, Subscriber
from tysiac.app.tables.table import Table
from tysiac.app.tokens import is_id
from tysiac.refusals import Refusal
from tysiac.table import actions
from tysiac.table.state import TableState

log = logging.getLogger(__name__)

Chore = Coroutine[Any, Any, None]

_SWEEP_EVERY = 3600
_SUBSCRIBERS_PER_SEAT = 16


class Registry:
    """A table is read from the log when first wanted, and leaves memory when nobody watches it."""

    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.open_tables: dict[str, Table] = {}
        self._store = ports.store
        self._log_writer = LogWriter(ports)
        self.leases = Leases(ports)
        self._tasks: set[asyncio.Task[None]] = set()
        self._woken: set[str] = set()
        ports.store.listen(self._wake)
        self._spawn(self._every(ports.timing.tick, self._tick))
        self._spawn(self._every(ports.timing.heartbeat, self._heartbeat))
        self._spawn(self._every(_SWEEP_EVERY, self.sweep))

    async def close(self) -> None:
        while self.open_tables:
            self.open_tables.popitem()[1].close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StorageError):
            await self.leases.report([])
        await self._log_writer.close()

    async def open(self, table_id: str) -> Table:
        """The table, up to date. Whoever calls this has checked the player's right to it."""
        if table_id not in self.open_tables:
            mode, state = await self._store.read(_load, self.ports, table_id)
            self.open_tables.setdefault(
                table_id, Table(self.ports, self._log_writer, table_id, mode, state)
            )
        table = self.open_tables[table_id]
        table.used = self.ports.clock.monotonic()
        if self._store.other_writers:
            await table.refresh()
        return table

    async def seat_of(self, table_id: str, player: str) -> int:
        if not is_id(table_id):
            raise stored.closed()
        seat = await self._store.read(stored.seat_of, table_id, player)
        if seat is None:
            await self._store.read(stored.table_row, table_id)
            raise Refusal("no_table")
        return seat

    async def state_for(self, table_id: str, player: str) -> tuple[TableState, int]:
        """A player's table and seat. A past game is read without being kept in memory."""
        seat = await self.seat_of(table_id, player)
        if table_id in self.open_tables:
            return (await self.open(table_id)).state, seat
        return await self._store.read(stored.load, self.ports, table_id), seat

    async def subscribe(self, table_id: str, player: str, send: Send) -> tuple[Table, Subscriber]:
        seat = await self._seat_or_departure(table_id, player)
        table = await self.open(table_id)
        if table.state.with_friends:
            await self.leases.learn([table])
        await self._reclaim(table, player, seat)
        if sum(each.seat == seat for each in table.subscribers.all) >= _SUBSCRIBERS_PER_SEAT:
            raise Refusal("too_many_connections")
        table.subscribe(subscriber := Subscriber(seat, send, table.mode.viewer(seat)))
        self._report_soon(table)
        return table, subscriber

    def unsubscribe(self, table: Table, subscriber: Subscriber) -> None:
        table.subscribers.remove(subscriber)
        table.subscribers.show_presence()
        table.used = self.ports.clock.monotonic()
        self._report_soon(table)

    async def forget(self, table_id: str, player: str) -> None:
        """Hide a game from a player, and delete it once nobody keeps it."""
        await self.seat_of(table_id, player)
        if await self._store.run(_forget, table_id, player):
            self._drop(table_id)

    async def sweep(self) -> None:
        old = self.ports.clock.time() - self.ports.timing.unstarted_table
        for table_id in await self._store.run(_expire, old):
            self._drop(table_id)

    async def _seat_or_departure(self, table_id: str, player: str) -> int:
        try:
            return await self.seat_of(table_id, player)
        except Refusal as refusal:
            if refusal.code != "no_table" or not player:
                raise
            cause = (await self.open(table_id)).state.departed.get(player)
            raise (stored.closed(cause) if cause else refusal) from None

    async def _reclaim(self, table: Table, player: str, seat: int) -> None:
        # From here on the subscriber hears if its seat moves, so it must not move unheard before.
        checked = -1
        while checked != table.state.revision:
            checked = table.state.revision
            if await self.seat_of(table.id, player) != seat:
                raise Refusal("no_table")
            if table.state.seats[seat].stand_in:
                await table.act(partial(actions.back, seat=seat))

    def _drop(self, table_id: str) -> None:
        if table := self.open_tables.pop(table_id, None):
            table.subscribers.dismiss(stored.closed())
            table.close()

    def _of_friends(self) -> list[Table]:
        return [table for table in self.open_tables.values() if table.state.with_friends]

    def _report_soon(self, table: Table) -> None:
        if table.state.with_friends and not table.gone:
            self._spawn(self.leases.report(self._of_friends()))

    def _wake(self, table_id: str | None) -> None:
        for woken in list(self.open_tables) if table_id is None else [table_id]:
            if woken in self.open_tables and woken not in self._woken:
                self._woken.add(woken)
                self._spawn(self._read_again(self.open_tables[woken]))

    async def _read_again(self, table: Table) -> None:
        self._woken.discard(table.id)
        try:
            await table.refresh()
            if table.state.with_friends:
                await self.leases.learn([table])
        except StorageError:
            await self.ports.clock.sleep(self.ports.timing.retry)
            self._wake(table.id)
        except Refusal:
            self._drop(table.id)

    async def _tick(self) -> None:
        idle = self.ports.clock.monotonic() - self.ports.timing.idle_table
        for table in list(self.open_tables.values()):
            if table.gone or (not table.subscribers.all and table.used < idle):
                self._drop(table.id)
            else:
                table.subscribers.show_presence()
                if table.upkeep(table.state):
                    table.drive()

    async def _heartbeat(self) -> None:
        await self.leases.report(self._of_friends())
        await self.leases.renew()
        await self.leases.learn(self._of_friends())

    async def _every(self, seconds: float, chore: Callable[[], Chore]) -> None:
        while True:
            await _attempt(chore())
            await self.ports.clock.sleep(seconds)

    def _spawn(self, work: Chore) -> None:
        task = asyncio.create_task(_attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())


async def _attempt(work: Chore) -> None:
    try:
        await work
    except StorageError as error:
        log.warning("Upkeep will be tried again: %s", error)
    except Exception:
        log.exception("Upkeep failed")


def _load(db: Transaction, ports: Ports, table_id: str) -> tuple[Mode, TableState]:
    return mode_of(stored.table_row(db, table_id)), stored.load(db, ports, table_id)


def _forget(db: Transaction, table_id: str, player: str) -> bool:
    db.lock(TableRow, id=table_id)  # Or two who delete at once would each leave it to the other.
    db.update(SeatRow, {"hidden": True}, table_id=table_id, player_id=player)
    if db.first(SeatRow, table_id=table_id, hidden=False):
        return False
    db.delete(TableRow, id=table_id)
    db.announce([table_id])
    return True


def _expire(db: Transaction, before: float) -> list[str]:
    """Delete the tables that their modes no longer keep, and say which they were."""
    old, expired = Below(before), []
    for kind, mode in MODES.items():
        if where := mode.expired(old):
            expired += [row.id for row in db.find(TableRow, kind=kind, **where)]
            db.delete(TableRow, kind=kind, **where)
    db.delete(PresenceRow, until=old)
    db.announce(expired)
    return expired
