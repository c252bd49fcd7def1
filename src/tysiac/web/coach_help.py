"""Hints and the tutor. Both get the seat's view of the deal in play, and nothing else."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from tysiac.moves import Move
from tysiac.storage import reviews
from tysiac.storage.errors import ConflictError, StorageError
from tysiac.tables.refusal import Refusal
from tysiac.view import View
from tysiac.web.coach_desk import Coach
from tysiac.web.context import Running, Services, Visitor

router = APIRouter(prefix="/api/coach/tables/{table_id}")


class Turn(BaseModel):
    """The position that the page is asking about: a deal, and the moves made in it."""

    model_config = ConfigDict(strict=True, extra="forbid")

    deal: int
    ply: int


class Intention(Turn):
    """A move that the player has chosen and the page has not yet sent."""

    move: str = Field(max_length=40)


@router.post("/hint")
async def hint(
    table_id: str, turn: Turn, player: Visitor, services: Services, coach: Coach
) -> dict[str, Any]:
    view = await _view(services, table_id, player or "", turn)
    suggestions = await coach.about_decision(player or "", "advice", view)
    await _note_help(services, table_id, view, turn, None)
    return {"suggestions": suggestions}


@router.post("/check")
async def check(
    table_id: str, turn: Intention, player: Visitor, services: Services, coach: Coach
) -> dict[str, Any]:
    view = await _view(services, table_id, player or "", turn)
    mistake = await coach.about_decision(
        player or "", "clear_mistake", view, legal(view, turn.move)
    )
    if mistake:
        await _note_help(services, table_id, view, turn, mistake["loss"])
    return {"mistake": mistake}


def legal(view: View, move: str) -> Move:
    """Read a move, or raise the rule that it breaks."""
    if broken := view.refusal(move):
        raise broken
    return Move.parse(move)


async def _view(services: Running, table_id: str, player: str, turn: Turn) -> View:
    seat = await services.tables.seat(table_id, player)
    if not seat.hints:
        raise Refusal.saying("coach.no_hints", 403)
    view = seat.view
    if not (view and view.legal_moves and (seat.deal, len(view.history)) == (turn.deal, turn.ply)):
        raise Refusal("not_now")
    return view


async def _note_help(
    services: Running, table_id: str, view: View, turn: Turn, loss: float | None
) -> None:
    # Only the statistics read this, so help is given even if it cannot be noted.
    with suppress(ConflictError, StorageError):
        await services.database.run(
            reviews.add_help, table_id, view.seat, turn.deal, turn.ply, loss
        )
