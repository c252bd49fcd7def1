"""The web application, put together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.types import ASGIApp

from tysiac.storage.database import Database
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.tables.hall import Hall
from tysiac.tables.refusal import REFUSED, Refusal
from tysiac.tables.setup import Setup
from tysiac.tables.warming import Warming
from tysiac.web import coach, files, games, links, pad, sockets
from tysiac.web.context import Running
from tysiac.web.guard import Guard, refusal_response
from tysiac.web.network import Network
from tysiac.web.settings import Settings
from tysiac.web.throttle import Throttle

log = logging.getLogger(__name__)


def create_app(database: Database, network: Network, settings: Settings, setup: Setup) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        warming = Warming(needed=setup.bots is None)
        hall = Hall(database, setup, warming)
        new_tables = Throttle(settings.limits.new_tables)
        app.state.services = Running(settings, database, hall, warming, network, new_tables)
        try:
            yield
        finally:
            warming.stop()
            await hall.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    for error in (*REFUSED, ConflictError, RequestValidationError):
        app.add_exception_handler(error, _refuse)
    # The files come last, since they answer any path.
    for module in (sockets, games, links, coach, pad, files):
        app.include_router(module.router)
    return Guard(app, settings)


async def _refuse(_request: Request, error: Exception) -> Response:
    if isinstance(error, StorageError):
        log.error("%s", error)
    if isinstance(error, REFUSED):
        return refusal_response(Refusal.of(error))
    return refusal_response(Refusal("stale" if isinstance(error, ConflictError) else "bad_request"))
