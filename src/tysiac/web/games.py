"""Routes for the first screen, for making a table, and for reading one."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection, select

from tysiac.bots import LEVELS
from tysiac.rules import OPTIONS, PRESETS, Rules
from tysiac.storage import games, players
from tysiac.tables import founding, seating
from tysiac.tables.audience import Watcher
from tysiac.tables.names import clean_name
from tysiac.tables.refusal import Refusal
from tysiac.tables.sheet import open_json
from tysiac.web.context import Player, Services, Visitor
from tysiac.web.throttle import client_of

router = APIRouter()


class NewTable(BaseModel):
    """A host's choices."""

    model_config = ConfigDict(strict=True, extra="forbid")

    key: str | None = Field(None, max_length=100)
    kind: Literal["solo", "friends", "lesson"] = "solo"
    rules: dict[str, Any] = {}
    level: str = "club"
    name: str | None = None
    hints: bool = False
    take_backs: bool = False


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(services: Services) -> dict[str, str]:
    await services.database.read(lambda connection: connection.scalar(select(1)))
    return {"status": "ok", "computers": "ready" if services.warm.ready else "warming"}


@router.get("/api/home")
async def home(player: Visitor, services: Services) -> dict[str, Any]:
    own = await services.database.read(_own, player) if player else {"name": None, "unfinished": []}
    return {
        **own,
        "options": OPTIONS,
        "presets": {name: Rules.preset(name).options() for name in PRESETS},
        "levels": LEVELS,
        "ready": services.warm.ready,
    }


@router.post("/api/tables")
async def new_table(
    wish: NewTable, request: Request, player: Player, services: Services
) -> dict[str, str]:
    try:
        rules = Rules.from_options(wish.rules)
    except ValueError as error:
        raise Refusal("bad_rules", cause=ascii(str(error))[1:-1][:600]) from None
    if wish.level not in LEVELS:
        raise Refusal("bad_rules", cause=f"level: {', '.join(LEVELS)}")
    name = clean_name(wish.name or "") if wish.name or wish.kind == "friends" else None
    if not services.new_tables.allows(client_of(request.scope)):
        raise Refusal("too_fast")
    hall, most = services.tables, services.settings.limits.unfinished_tables
    terms = founding.terms_for(
        hall.setup, wish.kind, rules, wish.level, hints=wish.hints, take_backs=wish.take_backs
    )
    return {"id": await seating.new_table(hall, player, name, terms, key=wish.key, most=most)}


@router.get("/api/tables/{table_id}")
async def table(table_id: str, player: Visitor, services: Services) -> Response:
    await services.tables.seat_number(table_id, player or "")
    audience = (await services.tables.open(table_id)).audience
    # Asked again, in case the seat has moved while the table was being read.
    seat = await services.tables.seat_number(table_id, player or "")
    return Response(audience.message(Watcher(seat, lambda _: None)), media_type="application/json")


@router.get("/api/tables/{table_id}/deals/{number}")
async def deal(table_id: str, number: int, player: Visitor, services: Services) -> dict[str, Any]:
    finished = (await services.tables.seat(table_id, player or "")).finished.deals
    if not 1 <= number <= len(finished):
        raise Refusal("no_such_deal")
    return open_json(number, finished[number - 1])


def _own(connection: Connection, player: str) -> dict[str, Any]:
    shown = ("id", "kind", "level", "names", "seat", "scores", "deals", "started", "updated")
    unfinished = [
        {"target": row.rules["target"], **{name: getattr(row, name) for name in shown}}
        for row in games.unfinished(connection, player)
    ]
    return {"name": players.name_of(connection, player), "unfinished": unfinished}
