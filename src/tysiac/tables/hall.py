"""The tables that one server process has in memory: opening them, and their upkeep."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from tysiac.game import Game
from tysiac.storage import games, presence
from tysiac.storage.database import Database
from tysiac.storage.errors import StorageError
from tysiac.storage.journal import Journal
from tysiac.storage.tokens import is_id, new_id
from tysiac.storage.wakeups import Listener
from tysiac.tables import actions, founding
from tysiac.tables.attendance import Attendance
from tysiac.tables.audience import Watcher
from tysiac.tables.computers import Computers
from tysiac.tables.refusal import Refusal
from tysiac.tables.seated import Seated
from tysiac.tables.setup import Setup
from tysiac.tables.sheet import encode
from tysiac.tables.table import Room, Table
from tysiac.tables.warming import Warming

log = logging.getLogger(__name__)

_SWEEP_EVERY = 3600
_WATCHERS_PER_SEAT = 16


class Hall:
    """A table is read from the log when first wanted, and leaves memory when nobody watches it."""

    def __init__(self, database: Database, setup: Setup, warming: Warming) -> None:
        self.setup = setup
        self.database = database
        self.room = Room(
            database=database,
            journal=Journal(database),
            computers=Computers(setup.bots, warming),
            searches=ThreadPoolExecutor(1, "rest"),
            timing=setup.timing,
            deal=partial(founding.deal_event, setup),
        )
        self.open_tables: dict[str, Table] = {}
        self._attendance = Attendance(database, setup.timing.heartbeat)
        self._tasks: set[asyncio.Task[None]] = set()
        self._woken: set[str] = set()
        self._listener = None
        if database.shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = Listener(database.engine, lambda table_id: soon(self._wake, table_id))
        self._spawn(self._every(setup.timing.tick, self._tick))
        self._spawn(self._every(setup.timing.heartbeat, self._heartbeat))
        self._spawn(self._every(_SWEEP_EVERY, self._sweep))

    async def close(self) -> None:
        if self._listener is not None:
            await asyncio.to_thread(self._listener.stop)
        for table in self.open_tables.values():
            table.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StorageError):
            await self._attendance.report([])
        await self.room.journal.close()
        self.room.computers.close()
        self.room.searches.shutdown(wait=False, cancel_futures=True)

    async def open(self, table_id: str) -> Table:
        """The table, up to date. Whoever calls this has checked the player's right to it."""
        if table_id not in self.open_tables:
            state = await self.database.read(founding.load, table_id)
            if state is None:
                raise Refusal("no_table")
            self.open_tables.setdefault(table_id, Table(table_id, state, self.room))
        table = self.open_tables[table_id]
        table.used = time.monotonic()
        if self.database.shared:
            await table.refresh()
        return table

    async def seat_number(self, table_id: str, player: str) -> int:
        if is_id(table_id):
            number = await self.database.read(games.seat_of, table_id, player)
            if number is not None:
                return number
        raise Refusal("no_table")

    async def seat(self, table_id: str, player: str) -> Seated:
        """A player's snapshot of their table. A past game is read without being kept in memory."""
        number = await self.seat_number(table_id, player)
        if table_id in self.open_tables:
            return Seated.at((await self.open(table_id)).state, number)
        state = await self.database.read(founding.load, table_id)
        if state is None:
            raise Refusal("no_table")
        return Seated.at(state, number)

    async def watch(
        self, table_id: str, player: str, send: Callable[[str | None], None]
    ) -> tuple[Table, Watcher]:
        """Connect a player to their seat. The caller must `leave` afterwards."""
        watcher = Watcher(await self.seat_number(table_id, player), send)
        table = await self.open(table_id)
        if table.state.terms.kind == "friends":
            await self._attendance.learn([table])
        await self._reclaim(table, player, watcher.seat)
        if sum(w.seat == watcher.seat for w in table.audience.watchers) >= _WATCHERS_PER_SEAT:
            raise Refusal("too_many_connections")
        table.audience.add(watcher)
        if table.warming:
            send(encode({"type": "warming", "ready": False}))
        table.drive()
        self._report_soon(table)
        return table, watcher

    def leave(self, table: Table, watcher: Watcher) -> None:
        table.audience.remove(watcher)
        table.audience.show_presence()
        table.used = time.monotonic()
        self._report_soon(table)

    async def practise(self, player: str, game: Game, number: int, seat: int, level: str) -> str:
        """Make a table that plays one deal of a game again, and return its id."""
        table_id = new_id()
        await self.database.run(
            founding.found_practice, table_id, player, game, number, seat, level
        )
        return table_id

    async def forget(self, table_id: str, player: str) -> None:
        """Delete a player's own game, or hide a shared one from them."""
        await self.seat_number(table_id, player)
        if await self.database.run(games.forget, table_id, player):
            self._drop(table_id)

    async def _reclaim(self, table: Table, player: str, seat: int) -> None:
        # From here on the watcher hears if its seat moves, so it must not move unheard before.
        checked = -1
        while checked != table.state.revision:
            checked = table.state.revision
            if await self.seat_number(table.id, player) != seat:
                raise Refusal("no_table")
            if table.state.seats[seat].stand_in:
                await table.act(partial(actions.back, seat=seat))

    def _drop(self, table_id: str) -> None:
        if table := self.open_tables.pop(table_id, None):
            table.audience.dismiss(Refusal("no_table"))
            table.close()

    def _of_friends(self) -> list[Table]:
        return [table for table in self.open_tables.values() if table.state.terms.kind == "friends"]

    def _report_soon(self, table: Table) -> None:
        if table.state.terms.kind == "friends" and not table.gone:
            self._spawn(self._attendance.report(self._of_friends()))

    def _wake(self, table_id: str | None) -> None:
        for woken in list(self.open_tables) if table_id is None else [table_id]:
            if woken in self.open_tables and woken not in self._woken:
                self._woken.add(woken)
                self._spawn(self._read_again(self.open_tables[woken]))

    async def _read_again(self, table: Table) -> None:
        self._woken.discard(table.id)
        try:
            await table.refresh()
            if table.state.terms.kind == "friends":
                await self._attendance.learn([table])
        except Refusal:
            self._drop(table.id)
        except StorageError:
            await asyncio.sleep(self.setup.timing.retry)
            self._wake(table.id)

    async def _tick(self) -> None:
        idle = time.monotonic() - self.setup.timing.idle_table
        for table in list(self.open_tables.values()):
            if table.gone or (not table.audience.watchers and table.used < idle):
                self._drop(table.id)
            else:
                table.audience.show_presence()

    async def _heartbeat(self) -> None:
        await self._attendance.report(self._of_friends())
        await self._attendance.renew()
        await self._attendance.learn(self._of_friends())

    async def _sweep(self) -> None:
        old = time.time() - self.setup.timing.unstarted_table
        for table_id in await self.database.run(games.expire, old):
            self._drop(table_id)
        await self.database.run(presence.clear, old)

    async def _every(self, seconds: float, chore: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            await _attempt(chore())
            await asyncio.sleep(seconds)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(_attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())


async def _attempt(work: Coroutine[Any, Any, None]) -> None:
    try:
        await work
    except StorageError as error:
        log.warning("Upkeep will be tried again: %s", error)
    except Exception:
        log.exception("Upkeep failed")
