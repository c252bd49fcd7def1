"""Each opponent does what its card says, and more often than most of the others."""

from functools import cache
from itertools import islice
from statistics import median

import pytest

from tests.support import dealt, play
from tools.benchmarks.habits import SIGNS, choices, occasions, times
from tysiac import Rules
from tysiac.bots import OPPONENTS, Bot
from tysiac.bots.bot import SEARCHING
from tysiac.bots.search.endings import LAST_TRICKS
from tysiac.language import catalogue

QUICK = [each for each in OPPONENTS if each not in SEARCHING]
STRONG = "AH 10H KH QH AS 10S AC"


@cache
def views():
    return list(islice(choices(seed=1), 12_000))


@pytest.mark.parametrize("owner", OPPONENTS)
def test_a_habit_shows_in_the_count(owner):
    sign = SIGNS[owner]
    found = occasions(sign, views(), 60)
    usual = median(times(each, sign, found) for each in QUICK if each != owner)
    assert len(found) == 60
    assert times(owner, sign, found) >= usual + 6
    assert {f"habit.{owner}", f"habit.use.{owner}"} <= catalogue("en").keys()


@pytest.mark.parametrize("owner", ["beginner", "hasty"])
def test_a_habit_that_tells_what_a_hand_lacks_has_no_exception_early_on(owner):
    found = occasions(SIGNS[owner], (v for v in views() if len(v.hand) > LAST_TRICKS), 1000)
    assert times(owner, SIGNS[owner], found) == len(found) > 200


@pytest.mark.parametrize(("total", "raised"), [(0, False), (600, False), (850, True)])
def test_careful_raises_only_to_win_the_game(total, raised):
    game = dealt(STRONG, "", "", "9H 9D 9C", rules=Rules(), scores=(total, 0, 0))
    view = play(game, "bid 100, pass, pass, give 9D 9C").view(0)
    assert Bot("club", seed=1).choose(view).number > 100
    assert (Bot("careful", seed=1).choose(view).number > 100) == raised
