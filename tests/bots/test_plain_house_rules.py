"""The players without a network see the plain uses of the house rules."""

import pytest

from tests.support import choice, dealt, play
from tysiac import Rules
from tysiac.bots import Bot
from tysiac.bots.baselines.sampler.player import Sampler
from tysiac.scoring import Standing

HOPELESS = ("KH JH QD 9D JC 9C 10S", "", "", "9H JD JS")
EVERY_TRICK = ("AH 10H AD 10D AC 10C 9S", "", "", "AS 10S 9C")
MARRIED = ("AH 10H KH QH AD 10D 9S", "", "", "AS 10S 9C")

pytestmark = pytest.mark.parametrize(
    "player", [Bot("beginner", seed=1), Sampler(1, effort=0.1)], ids=["beginner", "sampler"]
)


def test_with_no_limit_it_names_no_more_than_the_cards_hold(player):
    game = dealt(*EVERY_TRICK, rules=Rules(bid_limit="none"), scores=(870, 0, 0))
    game = play(game, "bid 100, pass, pass, give 9S 9C")
    assert choice(player, game) in ("contract 100", "contract 110", "contract 120")


def test_it_keeps_to_a_golden_contract_that_may_not_be_raised(player):
    for golden_raise in (True, False):
        game = dealt(*MARRIED, rules=Rules(golden_round=True, golden_raise=golden_raise))
        assert (choice(player, game.play("give 9S 9C")) == "contract 120") != golden_raise


def test_it_concedes_a_hopeless_deal_unless_that_is_fined(player):
    rules = Rules(concede="bomba_60", concede_fine=True)
    game = play(dealt(*HOPELESS, rules=rules), "bid 100, pass, pass")
    assert choice(player, game) == "concede"
    assert choice(player, game, Standing(concessions=2)) != "concede"


def test_it_plays_a_hopeless_deal_where_a_miss_is_free(player):
    for kind, free in (("bomba_60", False), ("rospis", True)):
        options = {"concede": kind, "concede_on_barrel": True, "barrel_free_misses": free}
        game = dealt(*HOPELESS, rules=Rules.preset("ukrainian", **options), scores=(880, 0, 0))
        assert (choice(player, play(game, "bid 100, pass, pass")) == "concede") != free
