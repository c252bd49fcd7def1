"""A line for the coach's slow work, so that it takes one core at most and never a table's turn."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class QueueFull(Exception):
    """Too much is waiting already, in all or for this player."""


class WorkQueue:
    """Runs jobs one at a time, in order, on a thread of its own. Use it from one event loop."""

    def __init__(self, name: str, limit: int, limit_each: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._limit, self._limit_each = limit, limit_each
        self._jobs: dict[Hashable, asyncio.Future[Any]] = {}
        self._waiting: Counter[str] = Counter()

    async def run(self, player: str, key: Hashable, job: Callable[[], T]) -> T:
        """Wait for a job's result. Those who ask for the same `key` meanwhile share one run."""
        if key not in self._jobs:
            if len(self._jobs) >= self._limit or self._waiting[player] >= self._limit_each:
                raise QueueFull
            self._waiting[player] += 1
            self._jobs[key] = asyncio.wrap_future(self._thread.submit(job))
            self._jobs[key].add_done_callback(lambda _: self._release(player, key))
        # One asker's leaving must not cancel the job for the others.
        result: T = await asyncio.shield(self._jobs[key])
        return result

    def _release(self, player: str, key: Hashable) -> None:
        del self._jobs[key]
        self._waiting -= Counter([player])

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
