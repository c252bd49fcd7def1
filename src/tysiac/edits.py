"""Changes to a game that are not moves. They are for this package, and not in its public API."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from tysiac.deal import Deal
from tysiac.game import Game, with_deals
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.refusals import IllegalMove
from tysiac.scoring import Result

log = logging.getLogger(__name__)


def taken_back(game: Game, ply: int) -> Game:
    """Return the game with only the first ``ply`` moves of its last deal made."""
    last = game.deals[-1]
    deal = last.restarted().played(move for _, move in last.history[:ply])
    return with_deals(game, (*game.deals[:-1], deal))


def replayed(deal: Deal, moves: Sequence[str]) -> Deal:
    """Return the deal after stored moves, up to any that a later fix to the rules forbids."""
    try:
        return deal.played(map(Move.parse, moves))
    except IllegalMove as error:
        log.warning("A stored move no longer replays: %s", error)
    with suppress(IllegalMove):
        for move in moves:
            deal = deal.play(Move.parse(move))
    return deal


def ended_with(game: Game, result: Result) -> Game:
    """Return the game with its last deal closed by a stored result, wherever its moves led."""
    return with_deals(game, (*game.deals[:-1], closed_by(game.deals[-1], result)))


def closed_by(deal: Deal, result: Result) -> Deal:
    """Return the deal with this result for its own."""
    if deal.result == result:
        return deal
    return replace(deal, phase=Phase.OVER, turn=None, result=result)


def without_deal_in_play(game: Game) -> Game:
    """Return the game as far as its finished deals go, which holds no secret."""
    return game if game.turn is None else with_deals(game, game.deals[:-1])


def renamed(game: Game, names: Iterable[str]) -> Game:
    """Return the same game between players with these names."""
    return with_deals(Game(game.rules, game.first_dealer, game.first_scores, names), game.deals)
