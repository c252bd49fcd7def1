"""A table in memory: it stores each event before anyone is told, and takes the computer's turns."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from tysiac.app.ports import Ports
from tysiac.app.store.port import ConflictError, StorageError, Transaction, Write
from tysiac.app.store.rows import TableRow
from tysiac.app.tables import consequences, create, stored
from tysiac.app.tables.claims import ClaimSearch
from tysiac.app.tables.computers import computer_move, must_wait
from tysiac.app.tables.learner import Learner
from tysiac.app.tables.log import Append, LogWriter
from tysiac.app.tables.mode import Mode
from tysiac.app.tables.subscribers import Subscriber, Subscribers
from tysiac.formats.events import Entry, MoveEvent, TableEvent
from tysiac.refusals import IllegalMove, Refusal
from tysiac.table import actions, seating, steps
from tysiac.table.actions import Events
from tysiac.table.state import TableState

log = logging.getLogger(__name__)

Decide = Callable[[TableState], Events]


class Table:
    """Other processes may hold the same table; the log's key settles who was first."""

    def __init__(
        self, ports: Ports, log_writer: LogWriter, table_id: str, mode: Mode, state: TableState
    ) -> None:
        self.id = table_id
        self.state = state
        self.mode = mode
        self.shuffle = partial(mode.deck, ports.decks.shuffle)
        self.subscribers = Subscribers(ports, table_id, mode, state, self.is_settled)
        self._claim = ClaimSearch(ports.workers, self.subscribers.any, self.subscribers.show_seat)
        self._learner = Learner(ports, table_id, mode)
        self.used = ports.clock.monotonic()
        self.gone = False
        self.compiling = False
        self._ports = ports
        self._log_writer = log_writer
        self._lock = asyncio.Lock()
        self._unsure = False
        self._foreign = False
        self._driver: asyncio.Task[None] | None = None
        self._timer: asyncio.Task[None] | None = None

    async def act(self, decide: Decide, *also: Write) -> TableState:
        """Store and show the events that `decide` makes of the latest state, unless it refuses."""
        async with self._lock:
            self.used = self._ports.clock.monotonic()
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
                except (Refusal, IllegalMove):
                    # The browser may have heard from another process what this one has not yet.
                    if not (self._ports.store.other_writers and await self._catch_up()):
                        raise

    def subscribe(self, subscriber: Subscriber) -> None:
        self._claim.begin(self.state, {subscriber.viewer.seat})
        self.subscribers.add(subscriber)
        if self.compiling:
            subscriber.send({"type": "warming", "ready": False})
        self._learner.prepare(self.state, afresh=True)
        self.drive()

    def show_again(self, subscriber: Subscriber) -> None:
        """Its viewer has turned to another seat."""
        self._claim.begin(self.state, {subscriber.viewer.seat})
        subscriber.send(self.subscribers.snapshot(subscriber))

    def is_settled(self, state: TableState) -> bool:
        """Whether the seat on turn is known to be able to play out the rest."""
        return self._claim.is_settled(state)

    async def refresh(self) -> None:
        """Read what other processes have added to the log."""
        async with self._lock:
            await self._catch_up()

    def drive(self) -> None:
        """See to whatever is due to happen by itself."""
        if self._timer is not None:
            self._timer.cancel()
        if (self._driver is None or self._driver.done()) and self._due() is not None:
            self._driver = asyncio.create_task(self._drive())

    def upkeep(self, state: TableState) -> Events:
        return self.mode.upkeep(state, self.subscribers.absences, self._ports.timing)

    def close(self) -> None:
        self.gone = True
        self._claim.cancel()
        self._learner.close()
        for task in filter(None, (self._driver, self._timer)):
            task.cancel()

    async def _store(self, events: Events, also: Sequence[Write]) -> TableState:
        if self.gone:
            raise stored.closed()
        if not events:
            return self.state
        now, first = self._ports.clock.time(), self.state.revision + 1
        entries = [Entry(revision, now, event) for revision, event in enumerate(events, first)]
        states = list(accumulate(entries, self._after, initial=self.state))
        also = [*also, *consequences.writes(self.id, self.mode, events, states, now)]
        if (last := events[-1])["type"] == "rematch":
            rematch = self._ports, self.id, self.mode.rematch(), states[-2], last
            also.append(lambda db: create.rematch(db, *rematch))
        # A commit that is cut short may still have happened.
        self._unsure = True
        await self._log_writer.append(Append(self.id, entries, also))
        self._unsure = self._foreign = False
        for event, state in zip(events, states[1:], strict=True):
            self._show(event, state)
        return self.state

    async def _catch_up(self) -> bool:
        entries = await self._ports.store.read(_news, self.id, self.state.revision)
        if entries is None:
            self.subscribers.dismiss(stored.closed())
            self.close()
            raise stored.closed()
        self._unsure = False
        for entry in entries:
            self._foreign = self._ports.store.other_writers
            self._show(entry.event, self._after(self.state, entry))
        return bool(entries)

    def _after(self, state: TableState, entry: Entry) -> TableState:
        return steps.after(state, entry._replace(at=self._ports.clock.monotonic_of(entry.at)))

    def _show(self, event: TableEvent, state: TableState) -> None:
        before, self.state = self.state, state
        self._claim.begin(state, self.subscribers.seats())
        self.subscribers.show(state, event)
        if len(state.sheet) != len(before.sheet):
            self._learner.prepare(state)
        self.drive()

    def _due(self) -> float | None:
        """When the table must next act without a person."""
        state, timing = self.state, self._ports.timing
        if self.gone:
            return None
        if self.upkeep(state):
            return -math.inf
        if state.asking:
            return state.asking.at + timing.answer
        if state.confirmed_at:
            waited_for = state.people - state.confirmed
            return state.confirmed_at + (timing.next_deal if waited_for else 0)
        if not state.computer_on_turn:
            return None
        return state.waiting_since + timing.takeover * self._foreign

    async def _drive(self) -> None:
        clock, troubled = self._ports.clock, False
        while (due := self._due()) is not None:
            if (delay := due - clock.monotonic()) > 0:
                self._timer = asyncio.create_task(clock.sleep(delay))
                await asyncio.wait([self._timer])
                continue
            try:
                chores = self.upkeep(self.state)
                await (self._keep_up(chores[0]) if chores else self._act_alone(self.state))
                troubled = False
            except StorageError as error:
                if not troubled:
                    log.error("A move could not be saved, and will be tried again: %s", error)
                    self.subscribers.tell({"type": "trouble", **error.why()})
                troubled = True
                await clock.sleep(self._ports.timing.retry)
            except Refusal:
                return

    async def _act_alone(self, seen: TableState) -> None:
        event: TableEvent
        if seen.asking:
            event = {"type": "declined", "seat": seen.asking.seat, "lapsed": True}
        elif seen.game.turn is None:
            event = actions.next_deal(seen, self.shuffle)
        else:
            event = await self._computer_move(seen)

        def if_still_due(state: TableState) -> Events:
            same = (state.position, state.asking) == (seen.position, seen.asking)
            person_back = event["type"] == "move" and not state.computer_on_turn
            return [event] if same and not person_back else []

        await self.act(if_still_due)

    async def _keep_up(self, first: TableEvent) -> None:
        try:
            await self.act(self.upkeep)
        except Refusal as refusal:
            if refusal.code != "stale" or first["type"] != "join":
                raise
            # Since the promise, they have taken another seat here or become another player.
            await self.act(partial(seating.withdraw, player=first["player"]))

    async def _computer_move(self, state: TableState) -> MoveEvent:
        workers, clock = self._ports.workers, self._ports.clock
        if must_wait(workers, self.mode, state):
            self.compiling = True
            self.subscribers.tell({"type": "warming", "ready": False})
        event = await computer_move(workers, self.mode, state, self._learner)
        if self.compiling:
            self.compiling = False
            self.subscribers.tell({"type": "warming", "ready": True})
        if state.several_people:
            await clock.sleep(state.waiting_since + self._ports.timing.computer - clock.monotonic())
        return event


def _news(db: Transaction, table_id: str, revision: int) -> list[Entry] | None:
    entries = stored.entries(db, table_id, revision)
    return entries if entries or db.first(TableRow, id=table_id) else None
