"""Short ways to ask the rules a question."""

import pytest

from tests.support import dealt, play
from tysiac import IllegalMove, Rules
from tysiac.scoring import Ending, Outcome, Standing, settle

POLISH, RUSSIAN = Rules.preset("polish"), Rules.preset("russian")
UKRAINIAN = Rules.preset("ukrainian")
WON_AT_100 = "bid 100, pass, pass"
NINES = "9H 9D 9C 9S"
NO_MARRIAGE = "AH 10H AD 10D AC 10C JS"


def legal(game):
    return {str(move) for move in game.legal_moves}


def amounts(game):
    """The bids or contracts on offer."""
    return sorted(move.number for move in game.legal_moves if move.number)


def refused(game, move):
    """The reason that a move is refused for."""
    with pytest.raises(IllegalMove) as raised:
        game.play(move)
    return raised.value.reason


def text(items):
    return " ".join(map(str, items))


def finish(game):
    """Play the deal out with the first legal move at each turn."""
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    return game


def sweep(rules=None, scores=None, contract=100):
    """A deal in which seat 0 takes every trick and all 120 points, and declares nothing."""
    game = dealt(
        "AH 10H KH QH JH AD AC",
        "9H 10D KD QD JD 9D 10C",
        "",
        "AS JS 9S",
        rules=rules,
        scores=scores,
    )
    auction = "" if game.view(0).golden else WON_AT_100
    return finish(play(game, f"{auction}, give JS 9S, contract {contract}"))


def score(rules, before, points, *, bidder=0, contract=100, tricks=None, **more):
    """Score a deal from what each seat took. A seat with points took a trick, unless told."""
    outcome = Outcome(
        bidder=bidder,
        contract=contract,
        cards=points,
        marriages=(0,) * len(points),
        tricks=tricks or tuple(int(taken > 0) for taken in points),
        **more,
    )
    return settle(rules, [s if isinstance(s, Standing) else Standing(s) for s in before], outcome)


def concede(rules, before, **more):
    return score(rules, before, (0,) * len(before), ending=Ending.CONCEDED, **more)


def causes(result, seat):
    return [event.cause for event in result.lines[seat].events]


def totals(result):
    return tuple(standing.total for standing in result.standings)
