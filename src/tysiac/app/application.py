"""The app, as a host sees it: requests go to `call`, and a page that shows a table to `watch`."""

from importlib import import_module
from typing import TypeVar

from tysiac.app import players
from tysiac.app.coach import Coach
from tysiac.app.context import HANDLERS, Context
from tysiac.app.notes import Backlog
from tysiac.app.ports import Caller, Ports
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.tables.connection import Connection
from tysiac.app.tables.registry import Registry
from tysiac.app.tables.subscribers import Send
from tysiac.protocol.base import Request
from tysiac.protocol.games import ImportGames
from tysiac.protocol.saves import CheckGames, LoadGames
from tysiac.refusals import IllegalMove, Refusal

A = TypeVar("A")

_HANDLERS_IN = {
    "requests": "ask games hints pads players records reviews rule_sets seats statistics themes",
    "practice": "challenges daily fives puzzles",
    "saves": "checking loading saving",
}
for _package, _names in _HANDLERS_IN.items():
    for _name in _names.split():
        import_module(f"tysiac.app.{_package}.{_name}")

REQUESTS = {kind.__name__: kind for kind in HANDLERS}
UPLOADS = {kind.__name__: kind for kind in (ImportGames, CheckGames, LoadGames)}
"""The requests that are sent as a file's own bytes."""
_PASSING = ("too_many_connections", "stale")


class App:
    """Make it, and use it, on one running event loop. What it turns down raises `Refusal`."""

    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.tables = Registry(ports)
        self._coach = Coach(ports.workers)
        self._backlog = Backlog(ports)

    async def call(self, caller: Caller, request: Request[A]) -> A:
        try:
            player = await self.ports.store.read(players.player_of, caller.token)
            context = Context(self.ports, self.tables, self._coach, self._backlog, caller, player)
            answer: A = await HANDLERS[type(request)](context, request)
        except IllegalMove as broken:
            raise Refusal.of(broken) from None
        except ConflictError:
            raise Refusal("stale") from None
        return answer

    async def watch(self, token: str, table_id: str, send: Send) -> Connection | None:
        """Connect a page to its seat, or send it why not. The host closes the connection."""
        try:
            player = await self.ports.store.read(players.player_of, token)
            return Connection(self.tables, *await self.tables.subscribe(table_id, player, send))
        except Refusal as refusal:
            passing = isinstance(refusal, StorageError) or refusal.code in _PASSING
            send({"type": "trouble" if passing else "closed", **refusal.why()})
            return None

    async def close(self) -> None:
        self._backlog.close()
        await self.tables.close()
