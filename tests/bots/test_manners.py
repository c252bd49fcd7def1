"""How the levels bid and concede, where a person would notice."""

import pytest

from scripts.measure_conceding import conceded
from tests.support import dealt, play
from tysiac import Rules
from tysiac.bots import LEVELS, Bot

STRONG = "AH 10H KH QH AS 9D 9C"  # 56 in top cards, and the heart marriage


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    ("hand", "options", "bid"),
    [
        (STRONG, {}, "bid 150"),
        (STRONG, {"bid_step": 5}, "bid 150"),
        (STRONG, {"jump_bids": False}, "bid 100"),
        (STRONG, {"open_at_100": True}, "bid 100"),
        ("KH QH KD QD 10S 9D 9C", {}, "bid 100"),  # No ace to win the lead with.
    ],
)
def test_a_hand_that_will_go_high_jumps_where_the_rules_allow(level, hand, options, bid):
    assert str(Bot(level, seed=1).choose(dealt(hand, rules=Rules(**options)).view(0))) == bid


@pytest.mark.parametrize("level", ["casual", "club"])
def test_the_lower_levels_play_most_polish_deals_out(level):
    assert 0 < conceded(level, Rules.preset("polish"), deals=150, seed=1) <= 0.15 * 150


@pytest.mark.parametrize("level", ["casual", "club"])
def test_a_hopeless_hand_is_still_given_up(level):
    game = dealt("QH JH QD JD QC JC QS", "", "", "9H 9D 9C", rules=Rules.preset("polish"))
    assert str(Bot(level, seed=1).choose(play(game, "bid 100, pass, pass").view(0))) == "concede"
