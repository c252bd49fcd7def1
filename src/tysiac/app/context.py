"""What the handler of a request is given, and how it is named as that request's handler."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from tysiac.app import browsers
from tysiac.app.coach import Coach
from tysiac.app.ports import Caller, Ports
from tysiac.app.store.port import ConflictError, Store
from tysiac.app.tables.notes import Backlog
from tysiac.app.tables.registry import Registry
from tysiac.protocol.base import Request
from tysiac.refusals import Refusal

A = TypeVar("A")


@dataclass(frozen=True)
class Context:
    """The app's parts, and who is asking."""

    ports: Ports
    tables: Registry
    coach: Coach
    backlog: Backlog
    copying: asyncio.Lock
    """Copies are worked on one at a time, so that no move queues behind many."""
    caller: Caller
    player: str
    """Empty for a browser that has only looked around, which stores nothing."""

    @property
    def store(self) -> Store:
        return self.ports.store

    def limit_rate(self) -> None:
        """Call it before making a table, or anything else that a browser could pile up."""
        if not self.caller.may_make_table():
            raise Refusal("too_fast")

    async def register(self) -> str:
        """The player, made now if this browser is new."""
        token, now = self.caller.token, self.ports.clock.time()
        try:
            return self.player or await self.store.run(browsers.register, token, now)
        except ConflictError:  # Another of this browser's first requests has just done it.
            return await self.store.run(browsers.register, token, now)


Handler = Callable[[Context, Any], Awaitable[A]]
HANDLERS: dict[type[Request[Any]], Handler[Any]] = {}


def handles(kind: type[Request[A]]) -> Callable[[Handler[A]], Handler[A]]:
    """The type checker holds the handler to the request's answer."""
    return lambda handler: HANDLERS.setdefault(kind, handler)
