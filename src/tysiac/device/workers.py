"""Slow work without threads: what takes seconds goes to a second worker, and the rest runs here."""

import asyncio
import pickle
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from tysiac.app.ports import Known, Lane, T
from tysiac.bots import Bot
from tysiac.bots.bot import SEARCHING
from tysiac.moves import Move
from tysiac.refusals import Refusal
from tysiac.view import View

SecondWorker = Callable[[str], Awaitable[str]]
"""Has the second worker call `work`."""

# A search cannot be called off in another worker, so it gives up by itself.
_CLAIM_SECONDS = 2
_RETRY_SECONDS = 1


class DeviceWorkers:
    """`get_rest` fetches the coach and the networks that a first deal does not need, if it can."""

    ready = True  # Whoever needs the rest is kept waiting, which is as quick as asking again.

    def __init__(
        self, second_worker: SecondWorker, get_rest: Callable[[], Awaitable[bool]]
    ) -> None:
        self._second_worker, self._get_rest = second_worker, get_rest
        self._whole = False
        self._one_at_a_time = asyncio.Lock()

    async def until_ready(self) -> None:
        if not await self._has_rest():
            raise Refusal("app.offline")

    async def _has_rest(self) -> bool:
        self._whole = self._whole or await self._get_rest()
        return self._whole

    async def run(self, lane: Lane, job: Callable[[], T]) -> T:
        if lane in ("hint", "short", "games"):
            await asyncio.sleep(0)
            return job()
        if lane == "claim":
            assert isinstance(job, partial)
            job = partial(_with_deadline, job.func, *job.args)
        async with self._one_at_a_time:  # A job that is cancelled while it waits is never sent.
            outcome = await self._second_worker(_pickled(job))
        answer: T
        answer, error = _unpickled(outcome)
        if error is not None:
            raise error
        return answer

    async def choose(self, level: str, seed: int, view: View, known: Known) -> Move | str:
        needs_rest = level in SEARCHING or view.rules.players == 2
        # With no connection it thinks on, since a weaker move would change the game.
        while needs_rest and not await self._has_rest():  # noqa: ASYNC110 - each turn downloads
            await asyncio.sleep(_RETRY_SECONDS)
        bot = Bot(level, seed)
        return (bot.knowing(known) if known else bot).choose(view)

    def pause(self) -> None:
        pass


def work(job: str) -> str:
    """All that the second worker does."""
    try:
        return _pickled((_unpickled(job)(), None))
    except Exception as error:  # noqa: BLE001 - raised in the first worker
        return _pickled((None, error))


def _pickled(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpickled(text: str) -> Any:
    return pickle.loads(b64decode(text))  # noqa: S301 - only our own workers write it


def _with_deadline(search: Callable[..., Any], view: View) -> Any:
    end = time.monotonic() + _CLAIM_SECONDS
    return search(view, go_on=lambda: time.monotonic() < end)
