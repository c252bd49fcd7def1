"""All of the coach's routes, and the queues that they share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from tysiac.web import coach_help, coach_history, coach_review, coach_statistics
from tysiac.web.coach_desk import Desk


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.coach = desk = Desk(app.state.services.warm)
    try:
        yield
    finally:
        desk.close()


router = APIRouter(lifespan=_lifespan)
for _module in (coach_help, coach_review, coach_history, coach_statistics):
    router.include_router(_module.router)
