"""A table in memory: it stores each event before anyone is told, and takes the computer's turns."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from tysiac.storage import games
from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.storage.journal import Append, Entry, Journal, Write, entries_after
from tysiac.tables import actions
from tysiac.tables.audience import Audience
from tysiac.tables.computers import Computers
from tysiac.tables.refusal import REFUSED, Refusal
from tysiac.tables.setup import Timing
from tysiac.tables.state import Event, State

log = logging.getLogger(__name__)

Decide = Callable[[State], list[Event]]


@dataclass(frozen=True)
class Room:
    """What the tables of one server process share."""

    database: Database
    journal: Journal
    computers: Computers
    searches: Executor
    timing: Timing
    deal: actions.Dealer


class Table:
    """Other processes may hold the same table; the log's key settles who was first."""

    def __init__(self, table_id: str, state: State, room: Room) -> None:
        self.id = table_id
        self.state = state
        self.audience = Audience(table_id, state, room.timing, room.searches)
        self.used = time.monotonic()
        self.gone = False
        self.warming = False
        self._room = room
        self._lock = asyncio.Lock()
        self._unsure = False
        self._foreign = False
        self._changed = asyncio.Event()
        self._driver: asyncio.Task[None] | None = None

    async def act(self, decide: Decide, *also: Write) -> State:
        """Store and show the events that `decide` makes of the latest state, unless it refuses."""
        async with self._lock:
            self.used = time.monotonic()
            if self._unsure:
                await self._catch_up()
            while True:
                try:
                    return await self._store(decide(self.state), also)
                except ConflictError:
                    if not await self._catch_up():
                        raise Refusal("stale") from None
                except StorageError:
                    raise
                except REFUSED:
                    # The browser may have heard from another process what this one has not yet.
                    if not (self._room.database.shared and await self._catch_up()):
                        raise

    async def refresh(self) -> None:
        """Read what other processes have added to the log."""
        async with self._lock:
            await self._catch_up()

    def drive(self) -> None:
        """See to whatever is due to happen by itself."""
        self._changed.set()
        if (self._driver is None or self._driver.done()) and self._due() is not None:
            self._driver = asyncio.create_task(self._drive())

    def close(self) -> None:
        self.gone = True
        if self._driver is not None:
            self._driver.cancel()

    async def _store(self, events: list[Event], also: Sequence[Write]) -> State:
        if self.gone:
            raise Refusal("no_table")
        if not events:
            return self.state
        now, state, steps = time.time(), self.state, []
        for event in events:
            entry = Entry(state.revision + 1, now, event)
            state = state.after(entry)
            steps.append((entry, state))
        if (digest := state.digest) != self.state.digest:
            also = (*also, partial(games.save_digest, table_id=self.id, digest=digest, now=now))
        # A commit that is cut short may still have happened.
        self._unsure = True
        await self._room.journal.append(Append(self.id, [entry for entry, _ in steps], also))
        self._unsure = self._foreign = False
        for entry, after in steps:
            self._show(entry, after)
        return state

    async def _catch_up(self) -> bool:
        entries = await self._room.database.read(_news, self.id, self.state.revision)
        if entries is None:
            self.audience.dismiss(Refusal("no_table"))
            self.close()
            raise Refusal("no_table")
        self._unsure = False
        for entry in entries:
            self._foreign = self._room.database.shared
            self._show(entry, self.state.after(entry))
        return bool(entries)

    def _show(self, entry: Entry, state: State) -> None:
        self.state = state
        self.audience.show(state, entry.event)
        self.drive()

    def _due(self) -> float | None:
        """When the table must next act without a person."""
        state, timing = self.state, self._room.timing
        if self.gone:
            return None
        if state.asking:
            return state.asking.at + timing.answer
        if state.confirmed_at:
            waited_for = state.people - state.confirmed
            return state.confirmed_at + (timing.next_deal if waited_for else 0)
        if state.game.turn is None or state.game.turn in state.people:
            return None
        # Never later than the delay itself, whatever another machine's clock said.
        since = min(state.waiting_since, time.time())
        return since + timing.takeover if self._foreign else 0

    async def _drive(self) -> None:
        troubled = False
        while (due := self._due()) is not None:
            # Taken before the wait: a change that lands as it times out was never found due.
            seen = self.state
            if (delay := due - time.time()) > 0:
                self._changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), delay)
                    continue
            try:
                await self._act_alone(seen)
                troubled = False
            except StorageError as error:
                if not troubled:
                    log.error("A move could not be saved, and will be tried again: %s", error)
                    self.audience.tell({"type": "trouble", **Refusal.of(error).json()})
                troubled = True
                await asyncio.sleep(self._room.timing.retry)
            except Refusal:
                return

    async def _act_alone(self, seen: State) -> None:
        if seen.asking:
            events = [{"type": "declined", "seat": seen.asking.seat}]
        elif seen.game.turn is None:
            events = [self._room.deal(seen)]
        else:
            events = [await self._computer_move(seen)]

        def if_still_due(state: State) -> list[Event]:
            same = (state.position, state.asking) == (seen.position, seen.asking)
            person_back = events[0]["type"] == "move" and state.game.turn in state.people
            return events if same and not person_back else []

        await self.act(if_still_due)

    async def _computer_move(self, state: State) -> Event:
        computers, pace = self._room.computers, self._room.timing.computer
        if computers.must_wait(state):
            self.warming = True
            self.audience.tell({"type": "warming", "ready": False})
        move = await computers.choose(state)
        if self.warming:
            self.warming = False
            self.audience.tell({"type": "warming", "ready": True})
        if state.shared:
            await asyncio.sleep(min(pace, state.waiting_since + pace - time.time()))
        return actions.move_event(state.game, move)


def _news(connection: Connection, table_id: str, revision: int) -> list[Entry] | None:
    entries = entries_after(connection, table_id, revision)
    return entries if entries or games.terms_of(connection, table_id) else None
