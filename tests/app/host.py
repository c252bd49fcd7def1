"""A host for the app with no server, thread or waiting: the test steps its loop and its clock."""

import asyncio
import heapq
from itertools import count
from types import SimpleNamespace

from tysiac import Game, shuffled
from tysiac.app.application import App
from tysiac.app.ports import Clock, Decks, Ports
from tysiac.app.store.memory import MemoryStore
from tysiac.bots import Bot
from tysiac.table.timing import Timing

# The shortest wait that a test tells apart. As a power of two, it adds up without rounding.
MOMENT = 1 / 64


def beginners(level, seed):
    return Bot("beginner", 1)


def choosing(choose):
    return lambda level, seed: SimpleNamespace(choose=choose)


passers = choosing(lambda view: view.legal_moves[0])


class ManualClock(Clock):
    def __init__(self):
        self.now = 1000.0
        self.offset = 1_800_000_000.0
        """Changing it sets the time of day."""
        self.sleepers = []
        self._order = count()

    def time(self):
        return self.now + self.offset

    def monotonic(self):
        return self.now

    async def sleep(self, seconds):
        if seconds > 0:
            alarm = asyncio.Event()
            heapq.heappush(self.sleepers, (self.now + seconds, next(self._order), alarm))
            await alarm.wait()

    def wake_next(self):
        self.now, _, alarm = heapq.heappop(self.sleepers)
        alarm.set()


class ChosenDecks(Decks):
    """Deal N of every table is `decks[N - 1]`, and after those `shuffled(999 + N)`."""

    def __init__(self, decks, dealer, scores):
        self._decks, self._dealer, self._scores = decks, dealer, scores
        self._seeds = count(1_234_567_890)

    def shuffle(self, number):
        return self._decks[number] if number < len(self._decks) else shuffled(1000 + number)

    def seed(self):
        return next(self._seeds)

    def new_game(self, rules):
        dealer = super().new_game(rules).dealer if self._dealer is None else self._dealer
        return Game(rules, dealer, self._scores)


class InlineWorkers:
    """Clear `compiled`, or put an unset event in `gates`, to make work wait."""

    def __init__(self, bots):
        self.bots = bots
        self.gates = {}
        self.known = []
        """Each computer that has chosen a move, and what it was told of the other seats."""
        self.compiled = asyncio.Event()
        self.compiled.set()

    @property
    def ready(self):
        return self.compiled.is_set()

    async def until_ready(self):
        await self.compiled.wait()

    async def run(self, lane, job):
        if lane in self.gates:
            await self.gates[lane].wait()
        return job()

    async def choose(self, level, seed, view, known):
        self.known.append((level, dict(known)))
        return self.bots(level, seed).choose(view)

    def pause(self):
        pass


class Host:
    """Each method returns once the app has done all that it can without time passing."""

    def __init__(
        self, *, decks=(), dealer=None, scores=None, bots=beginners, timing=(), beside=None, **more
    ):
        """A host `beside` another shares its loop and its clock, so that it can ask it things."""
        self.clock = beside.clock if beside else ManualClock()
        self.workers, self.store, self._beside = InlineWorkers(bots), MemoryStore(), beside
        decks, timing = (
            ChosenDecks(decks, dealer, scores),
            Timing(**{"computer": 0, **dict(timing)}),
        )
        self.ports = Ports(self.store, self.workers, self.clock, decks, timing, **more)
        self._loop = beside._loop if beside else asyncio.new_event_loop()
        self.run(self._open())

    async def _open(self):
        self.app = App(self.ports)

    def settle(self):
        while self._loop._ready:
            self._loop.stop()  # So that it runs for one round.
            self._loop.run_forever()

    def start(self, *coroutines):
        """Begin these at the same moment, and give their tasks."""
        tasks = [self._loop.create_task(coroutine) for coroutine in coroutines]
        self.settle()
        return tasks

    def run(self, coroutine):
        (task,) = self.start(coroutine)
        if not task.done():
            self.advance(MOMENT)  # After a commit of several tables, the next one gathers a little.
        return task.result()

    def query(self, query, *args):
        return self.run(self.store.run(query, *args))

    def rows(self, kind, **where):
        return self.query(lambda db: db.find(kind, **where))

    def advance(self, seconds):
        end = self.clock.now + seconds
        while self.clock.sleepers and self.clock.sleepers[0][0] <= end:
            self.clock.wake_next()
            self.settle()
        self.clock.now = end

    def takes(self, seconds, happened):
        """Whether something happens after just so long, and not a moment sooner."""
        self.advance(seconds - MOMENT)
        early = happened()
        self.advance(MOMENT)
        return not early and bool(happened())

    def restart(self):
        """Only the store is kept, and the monotonic time starts from somewhere else."""
        self.run(self.app.close())
        self.clock.sleepers.clear()
        self.clock.now -= 512
        self.clock.offset += 512
        self.run(self._open())

    def close(self):
        self.run(self.app.close())
        if not self._beside:
            self._loop.close()
