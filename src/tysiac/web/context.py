"""What a route can ask for: the server's services, and the player behind the request."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tysiac.storage import players
from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError
from tysiac.tables.hall import Hall
from tysiac.tables.warming import Warming
from tysiac.web.network import Network
from tysiac.web.settings import Settings
from tysiac.web.throttle import Throttle


@dataclass(frozen=True)
class Running:
    """The parts of a running server."""

    settings: Settings
    database: Database
    tables: Hall
    warm: Warming
    network: Network
    new_tables: Throttle
    connections: Counter[str] = field(default_factory=Counter)


async def _services(request: HTTPConnection) -> Running:
    running: Running = request.app.state.services
    return running


Services = Annotated[Running, Depends(_services)]


async def visitor(request: HTTPConnection, services: Services) -> str | None:
    """The player, if this browser is one yet. Looking around stores nothing."""
    return await services.database.read(players.player_of, request.scope["token"])


Visitor = Annotated[str | None, Depends(visitor)]


async def _player(request: HTTPConnection, services: Services, known: Visitor) -> str:
    try:
        return known or await services.database.run(players.register, request.scope["token"])
    except ConflictError:  # Another of this browser's first requests has just done it.
        return await services.database.run(players.register, request.scope["token"])


Player = Annotated[str, Depends(_player)]
