"""The web application, put together."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp

from tysiac.app.application import App
from tysiac.app.ports import Ports, Workers
from tysiac.app.store.port import StorageError, Store
from tysiac.refusals import Refusal
from tysiac.server import files, routes, sockets
from tysiac.server.guard import Guard, refusal_response
from tysiac.server.network import Network
from tysiac.server.services import Services
from tysiac.server.settings import Settings
from tysiac.server.throttle import Throttle
from tysiac.server.workers import Bots, Threads
from tysiac.storage.database import Database
from tysiac.storage.health import Health

log = logging.getLogger(__name__)


def create_app(
    database: Database,
    network: Network,
    settings: Settings,
    ports: Callable[[Store, Workers], Ports] = Ports,
    bots: Bots | None = None,
) -> ASGIApp:
    """Tests choose their own cards and delays with `ports`, and their own opponents."""

    @asynccontextmanager
    async def lifespan(web: FastAPI) -> AsyncIterator[None]:
        with closing(Threads(bots)) as workers:
            app, new_tables = App(ports(database, workers)), Throttle(settings.limits.new_tables)
            web.state.services = Services(app, settings, network, Health(database), new_tables)
            try:
                yield
            finally:
                await database.stop_listening()
                await app.close()

    web = FastAPI(lifespan=lifespan, openapi_url=None)
    web.add_exception_handler(Refusal, _refuse)
    # The files come last, since they answer any path.
    for module in (sockets, routes, files):
        web.include_router(module.router)
    return Guard(web, settings)


async def _refuse(_request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    if isinstance(refusal, StorageError):
        log.error("%s", refusal)
    return refusal_response(refusal)
