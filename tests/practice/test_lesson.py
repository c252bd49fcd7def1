"""The guided deal, on the real engine."""

import random

import pytest

from tysiac import Game
from tysiac.practice import lesson


def after(moves):
    game = Game(lesson.RULES, dealer=lesson.DEALER).deal(lesson.CARDS)
    for move in lesson.SCRIPT[:moves]:
        game = game.play(move if game.turn == 0 else lesson.choose(game.view(game.turn)))
    return game


def test_the_deal_ends_with_the_figures_that_the_notes_quote():
    game = after(len(lesson.SCRIPT))
    assert tuple(str(move) for _, move in game.view(0).history) == lesson.SCRIPT
    assert game.view(0).points == (189, 31, 0)
    assert game.scores == (150, 30, 0)


@pytest.mark.parametrize(("moves", "points"), [(10, 13), (13, 30), (14, 130), (22, 160)])
def test_the_running_points_are_those_that_the_notes_quote(moves, points):
    assert after(moves).view(0).points[0] == points


@pytest.mark.parametrize("card", ["AS", "KH"])
def test_the_rules_themselves_force_heading_and_trumping(card):
    view = after(lesson.SCRIPT.index(card)).view(0)
    assert len(view.hand) > 1
    assert [str(move) for move in view.legal_moves] == [card]


@pytest.mark.parametrize("seed", range(20))
def test_the_opponents_finish_a_deal_that_leaves_the_script(seed):
    chance = random.Random(seed)
    game = after(seed)
    while game.turn is not None:
        view = game.view(game.turn)
        game = game.play(chance.choice(view.legal_moves) if game.turn == 0 else lesson.choose(view))
    assert len(game.results) == 1
