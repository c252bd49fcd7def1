"""How the levels bid and concede, where a person would notice."""

import pytest

from tests.support import dealt, play
from tools.benchmarks.concessions import conceded
from tysiac import Rules
from tysiac.bots import LEVELS, OPPONENTS, Bot
from tysiac.bots.baselines import BASELINES
from tysiac.bots.bot import SEARCHING

STRONG = "AH 10H KH QH AS 9D 9C"  # 56 in top cards, and the heart marriage
NOTHING = "KH 9H QD JD 10C KC 9S"
MANNERED = [each for each in SEARCHING if each != OPPONENTS[-1]]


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


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_the_levels_play_most_polish_deals_out(level):
    assert 0 < len(conceded(level, Rules.preset("polish"), deals=150, seed=1)) <= 0.15 * 150


@pytest.mark.parametrize("level", LEVELS)
def test_a_hopeless_hand_is_still_given_up(level):
    game = dealt("QH JH QD JD QC JC QS", "", "", "9H 9D 9C", rules=Rules.preset("polish"))
    assert str(Bot(level, seed=1).choose(play(game, "bid 100, pass, pass").view(0))) == "concede"


def last_to_speak(hand, scores):
    game = dealt("", "", hand, rules=Rules.preset("polish"), scores=scores)
    return play(game, "bid 100, pass").view(2)


@pytest.mark.parametrize("level", ["beginner", *MANNERED])
def test_a_deal_that_was_bid_for_by_choice_is_played_out(level):
    game = dealt("", "QH JH QD JD QC JC QS", "", "9H 9D 9C", rules=Rules.preset("polish"))
    view = play(game, "bid 100, bid 110, pass, pass").view(1)
    assert str(Bot("champion", seed=1).choose(view)) == "concede"
    assert Bot(level, seed=1).choose(view).kind == "give"


@pytest.mark.parametrize("level", [*LEVELS[:3], *MANNERED])
@pytest.mark.parametrize("scores", [(0, 0, 0), (700, 300, 300), (900, 300, 300)])
def test_no_bid_is_made_on_nothing_because_it_could_be_conceded(level, scores):
    view = last_to_speak(NOTHING, scores)
    assert str(BASELINES["network"](1).choose(view)) == "bid 110"
    assert str(Bot(level, seed=1).choose(view)) == "pass"


@pytest.mark.parametrize("scores", [(0, 0, 0), (900, 300, 300)])
def test_the_champion_bids_on_nothing_because_it_can_be_conceded(scores):
    assert str(Bot("champion", seed=1).choose(last_to_speak(NOTHING, scores))) == "bid 110"
