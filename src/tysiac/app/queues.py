"""Queues for the coach's slow work, so that one player cannot take all of it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from tysiac.app.ports import Lane, Workers
from tysiac.refusals import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

WAITING = 16
WAITING_EACH = 4


class Queues:
    """Has a queue for each lane, so a hint never waits for a review."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: dict[Hashable, asyncio.Future[Any]] = {}
        self._waiting: Counter[Hashable] = Counter()

    async def ask(self, lane: Lane, player: str, question: Callable[[*Ts], T], *about: *Ts) -> T:
        """Those who ask the same question meanwhile share one answer."""
        key, counted = (question, about), Counter([lane, (lane, player)])
        if key not in self._jobs:
            if self._waiting[lane] >= WAITING or self._waiting[lane, player] >= WAITING_EACH:
                raise Refusal("coach.busy")
            self._waiting += counted
            job = self._workers.run(lane, partial(question, *about))
            self._jobs[key] = asyncio.ensure_future(job)
            self._jobs[key].add_done_callback(lambda _: self._release(key, counted))
        # One asker's leaving must not cancel the job for the others.
        answer: T = await asyncio.shield(self._jobs[key])
        return answer

    def _release(self, key: Hashable, counted: Counter[Any]) -> None:
        del self._jobs[key]
        self._waiting -= counted
