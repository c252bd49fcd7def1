"""Times a first start, with nothing compiled, and a later one, and weighs a server in play."""

import asyncio
import os
import tempfile
import time
from urllib.request import ProxyHandler, build_opener

import psutil

from scripts.load_player import BEHIND_PROXY, Player, wait_until_warm
from tests.web.process import Process

MOVES = 30


async def play(port: int) -> None:
    player = Player(port, 0, "master")
    player.new_table()
    await player.connect()
    for _ in range(MOVES):
        await player.wait_for_turn()
        await player.timed_move()
    await player.socket.close()


def start(title: str, folder: str) -> bool:
    began = time.perf_counter()
    with Process(folder, *BEHIND_PROXY) as server:
        build_opener(ProxyHandler({})).open(server.url).close()
        page = time.perf_counter() - began
        wait_until_warm(server.port)
        ready = time.perf_counter() - began
        asyncio.run(play(server.port))
        memory = psutil.Process(server.child.pid).memory_info().rss / 1e6
    print(f"{title}: the page in {page:.1f} s, the computer in {ready:.1f} s, {memory:.0f} MB")
    return page < 2 and ready < 30 and memory < 400


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        held = [start(title, folder) for title in ("first start", "later start")]
    print("The targets hold." if all(held) else "A target is missed.")
    return 0 if all(held) else 1
