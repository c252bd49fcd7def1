"""A player's past games: the list, export, import and delete."""

import asyncio
import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from tysiac.record import RecordError, dumps, loads
from tysiac.storage import games, players, reviews
from tysiac.storage.tokens import new_id
from tysiac.tables.refusal import Refusal
from tysiac.web.coach_games import Study
from tysiac.web.context import Player, Services, Visitor

PAGE = 30
MOST_RECORDS = 500
LONGEST_NAME = 100
MOST_DEALS = 200

router = APIRouter()


@router.get("/api/coach/history")
async def history(
    player: Visitor, services: Services, offset: Annotated[int, Query(ge=0, le=100_000)] = 0
) -> dict[str, Any]:
    entries = await services.database.read(_entries, player or "", offset + PAGE + 1)
    return {"games": entries[offset : offset + PAGE], "more": len(entries) > offset + PAGE}


def _entries(connection: Connection, player: str, limit: int) -> list[dict[str, Any]]:
    shown = ("id", "kind", "level", "seat", "names", "scores", "winner", "deals", "taken_back")
    played = [
        {"when": row.updated, **{name: getattr(row, name) for name in shown}}
        for row in games.games_of(connection, player, limit)
    ]
    imported = [
        {"when": row.created, "id": row.id, "kind": "imported", "seat": row.seat}
        | json.loads(row.title)
        for row in reviews.imports_of(connection, player, limit)
    ]
    return sorted(played + imported, key=lambda entry: -entry["when"])


@router.get("/api/coach/games/{game_id}/record")
async def export(study: Study) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="tysiac-{study.id}.txt"'}
    return Response(dumps(study.game), media_type="text/plain", headers=saved_as)


@router.delete("/api/coach/games/{game_id}", status_code=204)
async def delete(study: Study, services: Services) -> None:
    if study.imported:
        await services.database.run(reviews.delete_import, study.id, study.player)
    else:
        await services.tables.forget(study.id, study.player)


@router.post("/api/import")
async def import_record(request: Request, player: Player, services: Services) -> dict[str, str]:
    """Takes the file's own bytes, since the reader tells their encoding."""
    try:
        game = await asyncio.to_thread(loads, await request.body())
    except RecordError as error:
        raise _unreadable(error) from None
    if not game.deals:
        raise Refusal.saying("coach.no_deals", 400)
    if len(game.deals) > MOST_DEALS:
        raise Refusal.saying("coach.too_many_deals", 413, limit=MOST_DEALS)
    if max(map(len, game.names)) > LONGEST_NAME:
        raise Refusal.saying("coach.long_name", 413, limit=LONGEST_NAME)
    if await services.database.read(reviews.count_imports, player) >= MOST_RECORDS:
        raise Refusal.saying("coach.too_many_records", 409, limit=MOST_RECORDS)
    name = await services.database.read(players.name_of, player)
    seat = game.names.index(name) if name in game.names else 0
    title = {
        "names": game.names,
        "scores": game.scores,
        "winner": game.winner,
        "deals": len(game.deals),
    }
    row = reviews.ImportRow(new_id(), seat, json.dumps(title), time.time())
    return {"id": await services.database.run(reviews.add_import, player, row, dumps(game))}


def _unreadable(error: RecordError) -> Refusal:
    unreadable = Refusal(error.reason, status=400, area="record")
    rule = error.refusal and Refusal.of(error.refusal).json()
    unreadable.details = {**error.details, "line": error.line, "refusal": rule}
    return unreadable
