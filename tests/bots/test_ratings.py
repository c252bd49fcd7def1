"""The opponents' ratings, and the fit that makes them from matches."""

from itertools import pairwise

import pytest

from tools.benchmarks.ratings import PAIRINGS, fit
from tysiac.bots import LEVELS, OPPONENTS
from tysiac.bots.ratings import MEAN, PER_POINT, RATINGS

STRENGTHS = {each: 2 * place - 11 for place, each in enumerate(OPPONENTS)}
EDGES = {(a, b): (STRENGTHS[a] - STRENGTHS[b], 1.0) for a, b in PAIRINGS}


def test_the_opponents_are_in_the_order_of_their_ratings():
    assert tuple(RATINGS) == OPPONENTS
    assert tuple(each for each in OPPONENTS if each in LEVELS) == LEVELS
    assert all(low.value < high.value for low, high in pairwise(RATINGS.values()))


def test_each_is_clearly_above_the_one_three_rungs_below():
    ratings = list(RATINGS.values())
    for low, high in zip(ratings, ratings[3:], strict=False):
        assert low.value + low.margin < high.value - high.margin


def test_the_fit_finds_the_strengths_behind_the_edges():
    values = {each: rating.value for each, rating in fit(EDGES).items()}
    assert values == {each: MEAN + PER_POINT * STRENGTHS[each] for each in OPPONENTS}


def test_the_intervals_widen_with_those_of_the_edges_and_where_edges_disagree():
    margin = fit(EDGES)["club"].margin
    vague = {pair: (value, 2.0) for pair, (value, _) in EDGES.items()}
    assert fit(vague)["club"].margin == pytest.approx(2 * margin, abs=1)
    assert fit(EDGES | {("club", "hasty"): (-10, 1.0)})["club"].margin > 2 * margin > 0
