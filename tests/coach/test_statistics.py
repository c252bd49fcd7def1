"""Statistics: chance's predictions, and no conclusion from too little."""

import random
from statistics import mean, pvariance

import pytest

from tests.support import dealt, play, random_game
from tysiac import Rules, shuffled
from tysiac.cards import ACES, married_suits
from tysiac.coach.statistics import (
    Count,
    Mean,
    deal_facts,
    facts_of,
    luck,
    mean_of,
    over_time,
    trend,
)


@pytest.mark.parametrize(("players", "size"), [(3, 7), (2, 10)])
def test_chance_is_what_shuffles_give(players, size):
    facts = facts_of([deal_facts(random_game(0, Rules(players=players), deals=1).deals[0], 0)])
    hands = [shuffled(seed)[:size] for seed in range(20_000)]
    aces = [sum(card in ACES for card in hand) for hand in hands]
    for count, seen in (
        (facts.aces, aces),
        (facts.marriages, [len(married_suits(h)) for h in hands]),
    ):
        assert count.expected == pytest.approx(mean(seen), rel=0.03)
        assert count.variance == pytest.approx(pvariance(seen), rel=0.04)


def test_facts_count_the_hand_as_dealt_and_own_contracts():
    game = play(dealt("AH 10H KH QH AD 10D AC", rules=Rules(players=4, concede="bomba")), "bid 100")
    deal = play(game, "pass, pass, concede").deals[0]
    bidder, sitter = (facts_of([deal_facts(deal, seat)]) for seat in (0, 3))
    assert deal_facts(deal, 0, own_play=False).contracts == 0
    assert (bidder.aces.dealt, bidder.marriages.dealt, bidder.contracts, bidder.made) == (
        3,
        1,
        1,
        0,
    )
    assert (sitter.deals, sitter.hands, sitter.contracts, sitter.aces) == (1, 0, 0, Count())


def test_luck_is_named_only_outside_the_usual_range_of_enough_deals():
    assert luck(Count(40, 11.7, 7.2), hands=10) == "few"
    verdicts = [luck(Count(dealt, 116.7, 72), hands=100) for dealt in (95, 105, 130, 140)]
    assert verdicts == ["low", "usual", "usual", "high"]


def test_a_trend_needs_enough_decisions_and_a_clear_change():
    rng = random.Random(0)
    poor, good = ([rng.expovariate(1 / size) for _ in range(150)] for size in (8, 3))
    assert trend(poor[:50] + good[:50]) == "few"
    assert trend(poor + good) == "better"
    assert trend(good + poor) == "worse"
    assert trend(poor + [loss * 0.95 for loss in poor]) == "level"


def test_few_decisions_have_no_mean():
    enough = mean_of([1.0, 3.0] * 15)
    assert (enough.loss, enough.margin) == pytest.approx((2, 1.96 / 29**0.5))
    assert mean_of([9.0] * 29) == Mean(29, None, None)


def test_short_games_are_pooled_over_time_and_none_is_dropped():
    assert over_time([(1, [5.0] * 29)]) == []
    periods = over_time([(when, [float(when)] * 20) for when in range(5)])
    assert [(when, mean.decisions, mean.loss) for when, mean in periods] == [
        (1, 40, 0.5),
        (4, 60, 3),
    ]
    assert len(over_time([(when, [1.0] * 100) for when in range(300)])) <= 12
