"""A house rule changes the searching levels' move where any player would see that it should."""

from functools import partial

import pytest

from tests import support
from tests.support import dealt, play
from tysiac import Rules
from tysiac.bots import Bot
from tysiac.bots.kernels import win_chances
from tysiac.scoring import Standing

HOPELESS = ("KH JH QD 9D JC 9C 10S", "", "", "9H JD JS")
DOUBTFUL = ("AH 9H 9D AC QC 9C 9S", "", "", "KS 10S QH")
BOUGHT = "bid 100, pass, pass"


@pytest.fixture(params=["expert", "master", "champion"])
def choice(request):
    return partial(support.choice, Bot(request.param, seed=1))


# The others have manners, and play a doubtful hand out under any rules.
champion = pytest.mark.parametrize("choice", ["champion"], indirect=True)


@champion
def test_the_last_concession_is_kept_for_a_hopeless_hand(choice):
    def concedes(hand, limit):
        rules = Rules(concede="bomba_60", concede_limit=limit)
        return choice(play(dealt(*hand, rules=rules), BOUGHT)) == "concede"

    assert concedes(DOUBTFUL, limit=0)
    assert not concedes(DOUBTFUL, limit=1)
    assert concedes(HOPELESS, limit=1)


def test_a_concession_that_counts_towards_a_fine_is_kept_for_a_hopeless_hand(choice):
    rules = Rules(concede="bomba_60", concede_fine=True)
    doubtful, hopeless = (play(dealt(*hand, rules=rules), BOUGHT) for hand in (DOUBTFUL, HOPELESS))
    assert choice(doubtful) != "concede"
    assert choice(hopeless) == "concede"
    assert choice(hopeless, Standing(concessions=2)) != "concede"


@champion
def test_near_the_end_only_a_third_concession_is_too_dear_for_a_doubtful_hand(choice):
    rules = Rules(concede="bomba_60", concede_fine=True)
    game = play(dealt(*DOUBTFUL, rules=rules, scores=(750, 700, 700)), BOUGHT)
    assert choice(game) == "concede"
    assert choice(game, Standing(total=750, concessions=2)) != "concede"


@pytest.mark.parametrize("level", ["casual", "club", "expert", "master"])
def test_a_hopeless_deal_is_played_where_a_miss_is_free(level):
    rules = Rules.preset("russian", concede_on_barrel=True, barrel_free_misses=True)
    game = dealt("KS QS AH 9H JD 9C JC", "", "", "JH 9D KD", rules=rules, scores=(880, 0, 0))
    view = play(game, "bid 120, pass, pass").view(0)
    assert "concede" in map(str, view.legal_moves)
    assert str(Bot(level, seed=1).choose(view)) != "concede"


def test_a_free_miss_on_the_barrel_is_worth_a_bid_on_little():
    def bids(*, free):
        rules = Rules.preset("russian", barrel_free_misses=free)
        game = dealt("", "AH JH QD 9D AC 9C 10S", rules=rules, scores=(0, 880, 0)).play("bid 100")
        return sum(support.choice(Bot("master", seed), game) != "pass" for seed in range(10))

    assert bids(free=False) <= 6
    assert bids(free=True) == 10


def test_the_new_redeals_are_claimed_with_a_poor_hand_only(choice):
    assert choice(dealt("JH JD JC JS 9H QD KC", rules=Rules(four_jacks=True))) == "redeal"
    rules = Rules(musik_two_nines=True)
    for hand, redeals in (("KH JH QD 10D JC 9C 10S", True), ("AH 10H KH QH AD 10D AS", False)):
        game = play(dealt(hand, "", "", "9H 9D KS", rules=rules), BOUGHT)
        assert (choice(game) == "redeal") == redeals


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("options", [{"concede_limit": 1}, {"concede_fine": True}])
def test_a_concession_spent_lowers_the_chance_of_winning(options, players):
    rules, others = (
        Rules(concede="bomba_60", players=players, **options),
        [Standing()] * (players - 1),
    )
    before = win_chances(rules, (Standing(), *others), 0)[0]
    assert win_chances(rules, (Standing(concessions=1), *others), 0)[0] < before - 0.005
