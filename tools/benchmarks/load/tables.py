"""Times the moves at many tables, each of which plays against the computer."""

import asyncio
import gc
import tempfile
import time
from dataclasses import dataclass, field

import psutil

from tools.benchmarks.load.client import BEHIND_PROXY, ScriptedPlayer, percentile, wait_until_warm
from tools.harness.process import Process

EVERY = 2.0
SEATED_AT_ONCE = 25


@dataclass
class Times:
    """Seconds: to each acknowledgement, to each computer's move, and until the turn came back."""

    acknowledged: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    rounds: list[float] = field(default_factory=list)


def print_times(times: dict[str, list[float]]) -> None:
    for title, values in times.items():
        if values:
            shares = (f"p{p} {percentile(values, p / 100) * 1000:.1f}" for p in (50, 95, 99))
            print(
                f"  {title}: {len(values)}; ms {', '.join(shares)}, most {max(values) * 1000:.0f}"
            )


async def time_replies(player: ScriptedPlayer, times: Times) -> None:
    start = last = time.perf_counter()
    while player.waiting:
        if (await player.receive()).get("last"):
            times.replies.append(time.perf_counter() - last)
            last = time.perf_counter()
    if last != start:
        times.rounds.append(last - start)


async def play(player: ScriptedPlayer, seconds: float, times: Times) -> None:
    start = time.perf_counter() + player.random.uniform(0, EVERY)
    for beat in range(int(seconds / EVERY)):
        await asyncio.sleep(start + beat * EVERY - time.perf_counter())
        if player.finished:
            await player.socket.close()
            await asyncio.to_thread(player.new_table)
            await player.connect()
        times.acknowledged.append(await player.timed_move())
        await time_replies(player, times)


async def seat(port: int, number: int, level: str) -> ScriptedPlayer:
    """A player some way into a deal, so that the tables are not all in step."""
    player = ScriptedPlayer(port, number, level)
    await asyncio.to_thread(player.new_table)
    await player.connect()
    for _ in range(number % 11):
        await player.timed_move()
        await time_replies(player, Times())
    return player


async def measure(server: Process, level: str, tables: int, seconds: float) -> bool:
    process, times = psutil.Process(server.child.pid), Times()
    players: list[ScriptedPlayer] = []
    for first in range(0, tables, SEATED_AT_ONCE):
        numbers = range(tables)[first : first + SEATED_AT_ONCE]
        players += await asyncio.gather(*(seat(server.port, number, level) for number in numbers))
    # This script's own pauses would be counted against the server.
    gc.disable()
    process.cpu_percent()
    async with asyncio.timeout(seconds * 2 + 30):
        await asyncio.gather(*(play(player, seconds, times) for player in players))
    busy, memory = process.cpu_percent(), process.memory_info().rss / 1e6
    await asyncio.gather(*(player.socket.close() for player in players))

    print(f"{tables} tables against {level} for {seconds:.0f} s")
    print_times(vars(times))
    print(f"  server: {memory:.0f} MB, {busy:.0f}% of a core")
    quick = percentile(times.acknowledged, 0.99) < 0.1 and percentile(times.replies, 0.95) < 1
    return quick and memory < 1000


def run(level: str, tables: int, seconds: float) -> bool:
    with tempfile.TemporaryDirectory() as folder, Process(folder, *BEHIND_PROXY) as server:
        wait_until_warm(server.port)
        return asyncio.run(measure(server, level, tables, seconds))
