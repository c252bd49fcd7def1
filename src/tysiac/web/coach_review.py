"""A game's review. The page asks for one deal at a time, and so draws it as it grows."""

from contextlib import suppress
from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from tysiac.coach.outline import deal_row
from tysiac.coach.plain import plain
from tysiac.coach.replay import positions, steps
from tysiac.storage import reviews
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.tables.refusal import Refusal
from tysiac.view import view_of
from tysiac.web.coach_desk import Coach
from tysiac.web.coach_games import Study
from tysiac.web.coach_help import legal
from tysiac.web.context import Services
from tysiac.web.throttle import client_of

router = APIRouter(prefix="/api/coach/games/{game_id}")


class Attempt(BaseModel):
    """Another move in place of the one made after `ply` moves."""

    model_config = ConfigDict(strict=True, extra="forbid")

    ply: int = Field(ge=0, le=1000)
    move: str = Field(max_length=40)


@router.get("")
async def outline(study: Study, coach: Coach) -> dict[str, Any]:
    game = study.game
    return {
        "id": study.id,
        "imported": study.imported,
        "in_play": not study.imported and game.winner is None,
        "seat": study.seat,
        "names": study.names,
        "scores": game.scores,
        "winner": game.winner,
        "deals": plain([deal_row(deal) for deal in game.deals]),
        "chances": await coach.at_once("chances", game),
    }


@router.get("/deals/{number}/steps")
def deal_steps(number: int, study: Study) -> Any:
    return plain(steps(study.deal(number), study.seat))


@router.get("/deals/{number}/review")
async def deal_review(number: int, study: Study, services: Services, coach: Coach) -> Any:
    deal, place = study.deal(number), (study.seat, number)
    key = reviews.note_key(study.id, "review", *place)
    stamp = await coach.at_once("stamp", deal)
    stored = await services.database.read(reviews.note, key)
    if stored and stored["stamp"] == stamp:
        return stored["review"]
    review = await coach.about_deal(study.player, "review", deal, study.seat)
    # Statistics read the losses alone, and keep them when a new coach makes the review stale.
    losses = [[each["ply"], each["stage"], each["verdict"]["loss"]] for each in review["decisions"]]
    notes = {
        key: {"stamp": stamp, "review": review},
        reviews.note_key(study.id, "losses", *place): losses,
    }
    # The review is good even if the disk is full, or the game was deleted meanwhile.
    with suppress(ConflictError, StorageError):
        await services.database.run(reviews.save_notes, study.id, notes, imported=study.imported)
    return review


@router.post("/deals/{number}/retry")
async def retry(number: int, attempt: Attempt, study: Study, coach: Coach) -> Any:
    for position, move in islice(positions(study.deal(number)), attempt.ply, attempt.ply + 1):
        if move is not None:
            view = view_of(position, study.seat)
            return await coach.about_decision(
                study.player, "retry", view, legal(view, attempt.move)
            )
    raise Refusal("bad_request")


@router.post("/deals/{number}/replay")
async def replay(number: int, request: Request, study: Study, services: Services) -> dict[str, str]:
    if study.seat not in study.deal(number).active:
        raise Refusal("bad_request")
    if not services.new_tables.allows(client_of(request.scope)):
        raise Refusal("too_fast")
    table = await services.tables.practise(
        study.player, study.game, number, study.seat, study.level
    )
    return {"id": table}
