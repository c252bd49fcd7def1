"""Times the moves at many tables of three friends, while devices copy their games."""

import asyncio
import gc
import multiprocessing
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

import psutil

from tools.benchmarks.load import copying
from tools.benchmarks.load.client import BEHIND_PROXY, ScriptedPlayer, percentile, wait_until_warm
from tools.benchmarks.load.tables import EVERY, SEATED_AT_ONCE, print_times
from tools.harness.postgres import Cluster
from tools.harness.process import Process

NAMES = ("Ola", "Jan", "Ewa")


class Party:
    """Three people, each with a socket, at one table after another."""

    def __init__(self, port: int, number: int) -> None:
        self.people = [ScriptedPlayer(port, 3 * number + seat, "club") for seat in range(3)]
        self.acknowledged: list[float] = []
        self.shown: list[float] = []

    async def gather(self) -> None:
        await asyncio.to_thread(self._invite)
        for person in self.people:
            await person.connect()
        answer = await self.people[0].send({"command": {"type": "start"}})
        await self._catch_up(answer["revision"])

    def _invite(self) -> None:
        host, *guests = self.people
        host.table = host.ask("NewTable", kind="friends", name=NAMES[0])["id"]
        token = host.ask("Invite", table=host.table)["url"].rpartition("/")[2]
        for guest, name in zip(guests, NAMES[1:], strict=True):
            guest.table = guest.ask("Join", token=token, name=name)["id"]

    async def _catch_up(self, revision: int) -> None:
        for person in self.people:
            while person.view["revision"] < revision:
                await person.receive()

    async def move(self) -> None:
        """Between deals, all three ask for the next."""
        if self.people[0].finished:
            await self.leave()
            await self.gather()
        for person in [person for person in self.people if not person.waiting]:
            start = time.perf_counter()
            self.acknowledged.append(await person.timed_move())
            await self._catch_up(person.acknowledged_revision)
            self.shown.append(time.perf_counter() - start)

    async def play(self, seconds: float) -> None:
        self.acknowledged, self.shown = [], []
        start = time.perf_counter() + self.people[0].random.uniform(0, EVERY)
        for beat in range(int(seconds / EVERY)):
            await asyncio.sleep(start + beat * EVERY - time.perf_counter())
            await self.move()

    async def leave(self) -> None:
        await asyncio.gather(*(person.socket.close() for person in self.people))


async def seat(port: int, number: int) -> Party:
    """Some way into a deal, so that the tables are not all in step."""
    party = Party(port, number)
    await party.gather()
    for _ in range(number % 25):
        await party.move()
    return party


async def measure(server: Process, tables: int, devices: int, seconds: float, every: float) -> bool:
    process, loop = psutil.Process(server.child.pid), asyncio.get_running_loop()
    parties: list[Party] = []
    for first in range(0, tables, SEATED_AT_ONCE):
        numbers = range(tables)[first : first + SEATED_AT_ONCE]
        parties += await asyncio.gather(*(seat(server.port, number) for number in numbers))
    tokens = [party.people[seat].token for seat in range(3) for party in parties][:devices]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        await loop.run_in_executor(apart, copying.prepare, server.port, tokens)
        # This script's own pauses would be counted against the server.
        gc.disable()
        process.cpu_percent()
        copies = loop.run_in_executor(apart, copying.run, seconds, every)
        async with asyncio.timeout(seconds * 2 + 30):
            await asyncio.gather(copies, *(party.play(seconds) for party in parties))
    busy, memory = process.cpu_percent(), process.memory_info().rss / 1e6
    await asyncio.gather(*(party.leave() for party in parties))

    print(f"{tables} friends' tables for {seconds:.0f} s, with {len(tokens)} devices copying")
    acknowledged = [each for party in parties for each in party.acknowledged]
    shown = [each for party in parties for each in party.shown]
    print_times({"acknowledged": acknowledged, "shown to all": shown, **copies.result()})
    print(f"  server: {memory:.0f} MB, {busy:.0f}% of a core")
    return percentile(acknowledged, 0.99) < 0.1


def run(tables: int, devices: int, seconds: float, every: float, *, postgres: bool) -> bool:
    with ExitStack() as stack:
        folder, arguments = stack.enter_context(tempfile.TemporaryDirectory()), [*BEHIND_PROXY]
        if postgres:
            arguments += ["--database", stack.enter_context(Cluster(durable=True)).new_database()]
        server = stack.enter_context(Process(folder, *arguments))
        wait_until_warm(server.port)
        return asyncio.run(measure(server, tables, devices, seconds, every))
