"""The messages that a page sends over its socket, and what each does to the table."""

import asyncio
import random
from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tysiac.tables import actions, seating
from tysiac.tables.hall import Hall
from tysiac.tables.state import State
from tysiac.tables.table import Decide, Table


class _Order(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    id: int | None = None
    revision: int = -1


class MoveOrder(_Order):
    """A move. It is `auto` when the page played a forced card by itself."""

    type: Literal["move"]
    move: str = Field(max_length=40)
    auto: bool = False


class PlainOrder(_Order):
    """An order that needs no more than its name."""

    type: Literal["take_back", "play_out", "next", "start", "rematch", "back", "ping"]


class Answer(_Order):
    """Yes or no to a friend's take-back."""

    type: Literal["answer"]
    agree: bool


class Say(_Order):
    """A stock phrase."""

    type: Literal["say"]
    phrase: Literal[
        "hello",
        "good_luck",
        "well_played",
        "thanks",
        "oops",
        "your_turn",
        "one_moment",
        "good_game",
    ]


class StandIn(_Order):
    """Lets the computer play for someone who has gone."""

    type: Literal["stand_in"]
    seat: int = Field(ge=0, le=3)


Order = MoveOrder | PlainOrder | Answer | Say | StandIn
ORDERS: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="type")])


async def carry_out(order: Order, hall: Hall, table: Table, seat: int) -> int:
    """Return the table's revision once the order is stored, or raise why it was refused."""
    if order.type == "rematch":
        await seating.rematch(hall, table)
        return table.state.revision
    if isinstance(order, MoveOrder) and order.auto:
        await _hesitate(hall, table.state, seat)
    return (await table.act(_decision(order, hall, table, seat))).revision


async def _hesitate(hall: Hall, state: State, seat: int) -> None:
    """An instant card would tell friends that it was the only one allowed."""
    if state.shared and state.started and len(state.game.deals[-1].hands[seat]) > 1:
        await asyncio.sleep(random.SystemRandom().uniform(*hall.setup.timing.forced))


def _decision(order: Order, hall: Hall, table: Table, seat: int) -> Decide:
    revision, audience, deal = order.revision, table.audience, hall.room.deal
    match order:
        case MoveOrder():
            return partial(actions.move, seat=seat, revision=revision, text=order.move)
        case Answer():
            return partial(actions.answer, seat=seat, revision=revision, agree=order.agree)
        case Say():
            return lambda _: [{"type": "say", "seat": seat, "phrase": order.phrase}]
        case StandIn():
            return lambda state: actions.stand_in(state, seat, order.seat, audience.patience)
    plain: dict[str, Decide] = {
        "take_back": partial(actions.take_back, seat=seat, revision=revision),
        "play_out": lambda state: actions.play_out(state, seat, revision, settled=audience.settled),
        "next": partial(actions.confirm, seat=seat, revision=revision, deal=deal),
        "start": partial(actions.start, seat=seat, deal=deal),
        "back": partial(actions.back, seat=seat),
    }
    return plain[order.type]
