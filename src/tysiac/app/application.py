"""The app, as a host sees it: a request goes to `answer`, and a table's connection to `serve`."""

import asyncio
from collections.abc import AsyncIterable
from contextlib import closing
from typing import TypeVar

from tysiac.app import browsers
from tysiac.app.coach import Coach
from tysiac.app.context import Context
from tysiac.app.features import HANDLERS
from tysiac.app.ports import Caller, Ports
from tysiac.app.queues import Queues
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.tables.connection import Connection, OnCommand
from tysiac.app.tables.notes import Backlog
from tysiac.app.tables.registry import Registry
from tysiac.app.tables.subscribers import Send
from tysiac.formats.structs import parse
from tysiac.protocol.base import Request, plain
from tysiac.protocol.games import ImportGames
from tysiac.protocol.saves import CheckGames, LoadGames
from tysiac.refusals import IllegalMove, Refusal

A = TypeVar("A")

REQUESTS = {kind.__name__: kind for kind in HANDLERS}
UPLOADS = {kind.__name__: kind for kind in (ImportGames, CheckGames, LoadGames)}
"""The requests that are sent as a file's own bytes."""
_PASSING = ("too_many_connections", "stale")


class App:
    """Make it, and use it, on one running event loop. What it turns down raises `Refusal`."""

    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.tables = Registry(ports)
        self._queues = Queues(ports.workers)
        self._backlog = Backlog(ports)
        self._copying = asyncio.Lock()

    async def answer(self, caller: Caller, name: str, body: bytes) -> object:
        """Read a request as the page sent it, and give its answer as JSON values."""
        if name not in REQUESTS:
            raise Refusal("not_found")
        request = UPLOADS[name](body) if name in UPLOADS else parse(REQUESTS[name], body)
        return plain(await self.call(caller, request))

    async def serve(
        self,
        token: str,
        table_id: str,
        send: Send,
        texts: AsyncIterable[str],
        on_command: OnCommand,
    ) -> None:
        """Reply to each command until they end."""
        if connection := await self.watch(token, table_id, send):
            with closing(connection):
                async for text in texts:
                    send(await connection.reply(text, on_command))

    async def call(self, caller: Caller, request: Request[A]) -> A:
        try:
            player = await self.ports.store.read(browsers.player_of, caller.token)
            coach = Coach(self.ports.workers, self._queues, player)
            context = Context(
                self.ports, self.tables, coach, self._backlog, self._copying, caller, player
            )
            answer: A = await HANDLERS[type(request)](context, request)
        except IllegalMove as broken:
            raise Refusal.of(broken) from None
        except ConflictError:
            raise Refusal("stale") from None
        return answer

    async def watch(self, token: str, table_id: str, send: Send) -> Connection | None:
        """Connect a page to its seat, or send it why not."""
        try:
            player = await self.ports.store.read(browsers.player_of, token)
            return Connection(self.tables, *await self.tables.subscribe(table_id, player, send))
        except Refusal as refusal:
            passing = isinstance(refusal, StorageError) or refusal.code in _PASSING
            send({"type": "trouble" if passing else "closed", **refusal.why()})
            return None

    async def close(self) -> None:
        self._backlog.close()
        await self.tables.close()
