"""Finds the game that a review's id stands for: a table of the player's, or a record of theirs."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from fastapi import Depends

from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.record import loads
from tysiac.storage import reviews
from tysiac.storage.tokens import is_id
from tysiac.tables.refusal import Refusal
from tysiac.web.context import Services, Visitor

# A review asks for its deals one by one, and each would read the whole record again.
_read = lru_cache(maxsize=8)(loads)


@dataclass(frozen=True)
class Studied:
    """A game that may be shown open. A table's deal in play is not in it."""

    id: str
    player: str
    game: Game
    seat: int
    names: tuple[str | None, ...]
    imported: bool
    level: str = "club"

    def deal(self, number: int) -> Deal:
        if not 1 <= number <= len(self.game.deals):
            raise Refusal("no_such_deal")
        return self.game.deals[number - 1]


async def _studied(
    game_id: str, player: Visitor, services: Services, seat: int | None = None
) -> Studied:
    if player is None or not is_id(game_id):
        raise Refusal("no_table")
    found = await services.database.read(reviews.imported, game_id, player)
    if found is None:
        at = await services.tables.seat(game_id, player)
        return Studied(game_id, player, at.finished, at.number, at.names, False, at.level)
    record, usual = found
    game = await asyncio.to_thread(_read, record)
    if seat is not None and not 0 <= seat < game.rules.players:
        raise Refusal("bad_request")
    return Studied(game_id, player, game, usual if seat is None else seat, game.names, True)


Study = Annotated[Studied, Depends(_studied)]
