"""Where routes hand the coach its work, off the event loop and within limits."""

import asyncio
from collections.abc import Hashable
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Request

from tysiac.coach.queue import QueueFull, WorkQueue
from tysiac.tables.refusal import Refusal
from tysiac.tables.warming import Warming

WAITING = 16
WAITING_EACH = 4


class Desk:
    """Has a queue for single decisions and one for whole deals, so a hint never waits for a review.

    A question is the name of a function in `coach.answers`, which is imported only when first
    asked, and on a worker: it loads the kernels, and the first page must not wait for that.
    """

    def __init__(self, warming: Warming) -> None:
        self._warming = warming
        self._decisions = WorkQueue("hint", WAITING, WAITING_EACH)
        self._deals = WorkQueue("review", WAITING, WAITING_EACH)

    async def about_decision(self, player: str, question: str, *about: Hashable) -> Any:
        return await self._queue(self._decisions, player, question, about)

    async def about_deal(self, player: str, question: str, *about: Hashable) -> Any:
        return await self._queue(self._deals, player, question, about)

    async def at_once(self, question: str, *about: object) -> Any:
        """For a question that needs no search."""
        await self._warming.wait()
        return await asyncio.to_thread(_answer, question, *about)

    def close(self) -> None:
        self._decisions.close()
        self._deals.close()

    async def _queue(
        self, queue: WorkQueue, player: str, question: str, about: tuple[Hashable, ...]
    ) -> Any:
        await self._warming.wait()
        try:
            return await queue.run(player, (question, about), partial(_answer, question, *about))
        except QueueFull:
            raise Refusal.saying("coach.busy", 429) from None


def _answer(question: str, *about: object) -> Any:
    from tysiac.coach import answers

    return getattr(answers, question)(*about)


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.coach
    return desk


Coach = Annotated[Desk, Depends(_desk)]
