"""The server's threads for slow work. The kernels release the interpreter's lock."""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import get_args

from tysiac.app.ports import Known, Lane, T
from tysiac.bots.bot import SEARCHING, Bot, Player, UncompiledBot
from tysiac.moves import Move
from tysiac.server.warming import Warming
from tysiac.view import View

Bots = Callable[[str, int], Player]


class Threads:
    """One thread for each kind of long job, so that none takes more than a core."""

    def __init__(self, bots: Bots | None = None) -> None:
        """`bots` makes players in place of the real ones, which have to be warmed up."""
        self._bots = bots
        self._warming = Warming(needed=bots is None)
        self._lanes = {lane: ThreadPoolExecutor(1, lane) for lane in get_args(Lane)}
        self._lanes["short"] = ThreadPoolExecutor(thread_name_prefix="short")
        self._thinking = ThreadPoolExecutor(os.cpu_count(), "think")

    @property
    def ready(self) -> bool:
        return self._warming.ready

    async def until_ready(self) -> None:
        await self._warming.wait()

    async def run(self, lane: Lane, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._lanes[lane].submit(job))

    async def choose(self, level: str, seed: int, view: View, known: Known) -> Move | str:
        uncompiled = not self.ready and level != "beginner"
        if uncompiled:
            await self._warming.wait_for_import()
        make = self._bots or (UncompiledBot if uncompiled else Bot)
        bot = make(level, seed)
        choose = partial(
            (bot.knowing(known) if known and isinstance(bot, Bot) else bot).choose, view
        )
        if level not in SEARCHING and not uncompiled:  # It answers sooner than a thread wakes.
            return choose()
        return await asyncio.wrap_future(self._thinking.submit(choose))

    def pause(self) -> None:
        # A thread that never rests makes the event loop queue for the interpreter at every send.
        time.sleep(0.002)

    def close(self) -> None:
        self._warming.stop()
        for threads in (*self._lanes.values(), self._thinking):
            threads.shutdown(wait=False, cancel_futures=True)
