"""How losses become a rating."""

import math

import pytest

from tysiac import Rules
from tysiac.bots import LEVELS
from tysiac.bots.ratings import RATINGS, Rating
from tysiac.coach.rating import (
    LEVEL_FAULTS,
    WINDOW,
    Faults,
    faults_of,
    leeway_of,
    nearest_opponent,
    rating,
)

CLEAN, SLIP = faults_of([0.0] * 7), faults_of([20.0, *[0.0] * 6])


def like(level, deals):
    return [Faults(7, 7 * LEVEL_FAULTS[level])] * deals


def test_it_takes_three_deals():
    assert rating([CLEAN] * 2) is None
    assert rating([CLEAN] * 3) > rating([SLIP] * 3)


@pytest.mark.parametrize("level", LEVELS)
def test_playing_like_a_level_earns_its_rating(level):
    assert rating(like(level, 20)) == RATINGS[level].value
    assert nearest_opponent(RATINGS[level].value + 1) == level


@pytest.mark.parametrize(
    ("rules", "fault"),
    [(Rules.preset("russian"), 0.387), (Rules.preset("polish", players=2), 0.514)],
)
def test_the_fault_that_club_shows_under_other_rules_earns_about_its_rating(rules, fault):
    deal = faults_of([math.expm1(fault)] * 7, leeway_of(rules))
    assert nearest_opponent(rating([deal] * 20)) == "club"


def test_it_follows_the_opponents_scale(monkeypatch):
    monkeypatch.setitem(RATINGS, "club", Rating(1777, 10))
    assert rating(like("club", 20)) == 1777


def test_three_clean_deals_do_not_make_a_master():
    assert rating([CLEAN] * 3) < RATINGS["master"].value < rating([CLEAN] * 20)


@pytest.mark.parametrize("deal", [CLEAN, SLIP, faults_of([50.0] * 7)])
def test_steady_play_never_lowers_a_provisional_rating(deal):
    ratings = [rating([deal] * deals) for deals in range(3, 25)]
    assert ratings == sorted(ratings)


def test_one_disaster_weighs_less_than_a_habit():
    once = [faults_of([300.0, *[0.0] * 6]), *[CLEAN] * 29]
    often = [faults_of([10.0, *[0.0] * 6])] * 10 + [CLEAN] * 20
    assert rating(often) < rating(once) < rating([CLEAN] * 30)


def test_recent_deals_weigh_more_and_old_ones_nothing():
    assert rating([SLIP] * 50 + [CLEAN] * 50) > rating([CLEAN] * 50 + [SLIP] * 50)
    assert rating(like("beginner", 500) + like("expert", WINDOW)) == RATINGS["expert"].value


def test_far_below_the_beginner_every_slip_fewer_shows():
    ratings = [rating([faults_of([60.0] * n + [0.0] * (7 - n))] * 30) for n in range(7, 2, -1)]
    assert ratings == sorted(set(ratings))
    assert 0 < ratings[0] < ratings[-1] < RATINGS["beginner"].value
