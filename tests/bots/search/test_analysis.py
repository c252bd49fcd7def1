"""The search as the coach sees it."""

import pytest

from tests.support import dealt, play
from tysiac import IllegalMove, Move
from tysiac.bots.search.analysis import analyse, prospects

# The first hand holds every heart and two aces, and takes every trick unless it throws one away.
HANDS = ("AH 10H KH QH JH 9H AD", "10D KD QD JD 9D AC 10C", "KC QC JC 10S KS QS JS", "AS 9C 9S")


@pytest.fixture
def naming():
    return play(dealt(*HANDS), "bid 100, pass, pass, give 9C 9S")


def test_a_certain_contract_is_valued_exactly(naming):
    low, high = Move.parse("contract 100"), Move.parse("contract 200")
    analysis = analyse(naming.view(0), only=[low, high])
    assert [option.move for option in analysis.options] == [high, low]
    assert analysis.option(high).made == 1
    assert analysis.option(high).points == 200
    assert analysis.loss(low).points == pytest.approx(100, abs=3)
    assert analysis.loss(high, against=low).win < 0


def test_a_move_outside_the_likely_ones_is_tried_when_named(naming):
    hopeless = Move.parse("contract 400")
    option = analyse(naming.view(0), include=[hopeless]).option(hopeless)
    assert (option.made, option.points) == (0, -400)


def test_an_illegal_move_or_another_seats_turn_is_refused(naming):
    with pytest.raises(IllegalMove):
        analyse(naming.view(0), include=[Move.parse("pass")])
    with pytest.raises(ValueError, match="turn"):
        analyse(naming.view(1))


def test_prospects_wait_for_the_end_of_the_deal_and_follow_the_cards(naming):
    with pytest.raises(ValueError, match="in play"):
        prospects(naming.deals[-1])
    game = naming
    while game.turn is not None:
        game = game.play(game.legal_moves[0])
    first, *others = prospects(game.deals[-1])
    assert first > 140
    assert max(others) < 30
