"""How the levels bid and concede, where a person would notice."""

import pytest

from tests.support import dealt, play
from tools.benchmarks.concessions import conceded
from tysiac import Rules
from tysiac.bots import LEVELS, Bot
from tysiac.bots.baselines import BASELINES
from tysiac.bots.bot import SEARCHING

STRONG = "AH 10H KH QH AS 9D 9C"  # 56 in top cards, and the heart marriage
NOTHING = "KH 9H QD JD 10C KC 9S"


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


def last_to_speak(hand, scores):
    game = dealt("", "", hand, rules=Rules.preset("polish"), scores=scores)
    return play(game, "bid 100, pass").view(2)


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize("scores", [(0, 0, 0), (700, 300, 300)])
def test_no_bid_is_made_on_nothing_because_it_could_be_conceded(level, scores):
    view = last_to_speak(NOTHING, scores)
    assert str(BASELINES["network"](1).choose(view)) == "bid 110"
    assert str(Bot(level, seed=1).choose(view)) == "pass"


@pytest.mark.parametrize("level", SEARCHING)
def test_a_bid_on_nothing_still_stops_a_player_going_out(level):
    assert str(Bot(level, seed=1).choose(last_to_speak(NOTHING, (900, 300, 300)))) == "bid 110"
