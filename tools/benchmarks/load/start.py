"""Times a first start, with nothing compiled, and a later one, and weighs a server in play."""

import asyncio
import os
import tempfile
import time
from urllib.request import ProxyHandler, build_opener

import psutil

from tools.benchmarks.load.client import BEHIND_PROXY, Message, ScriptedPlayer, wait_until_warm
from tools.harness.process import Process
from tysiac.bots import Bot

MOVES = 30


async def play(port: int) -> None:
    player = ScriptedPlayer(port, 0, "master")
    player.new_table()
    await player.connect()
    for _ in range(MOVES):
        await player.wait_for_turn()
        await player.timed_move()
    await player.socket.close()


async def first_move(port: int) -> None:
    """Sit down against the default opponents, and return once one of them has made a choice."""
    player = ScriptedPlayer(port, 1, Bot().level)
    player.new_table()
    await player.connect()
    while not _computer_chose(player.view):
        if player.waiting:
            await player.receive()
        else:
            await player.timed_move()
    await player.socket.close()


def _computer_chose(view: Message) -> bool:
    # The first move may be the forced opening bid, which takes no thought.
    return any(seat != view["seat"] for seat, _ in view["game"]["history"][1:])


def start(title: str, folder: str) -> bool:
    began = time.perf_counter()
    with Process(folder, *BEHIND_PROXY) as server:
        build_opener(ProxyHandler({})).open(server.url).close()
        page = time.perf_counter() - began
        asyncio.run(first_move(server.port))
        moved = time.perf_counter() - began
        wait_until_warm(server.port)
        ready = time.perf_counter() - began
        asyncio.run(play(server.port))
        memory = psutil.Process(server.child.pid).memory_info().rss / 1e6
    print(
        f"{title}: the page in {page:.1f} s, the default opponents' first move in {moved:.1f} s,"
        f" every level and the coach in {ready:.1f} s, {memory:.0f} MB"
    )
    return page < 2 and moved < 5 and ready < 30 and memory < 400


def run() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        held = [start(title, folder) for title in ("first start", "later start")]
    return all(held)
