"""The house rules that bar or limit a bid, and those of the dark and the golden round."""

import pytest

from tests.rules.helpers import NINES, NO_MARRIAGE, WON_AT_100, amounts, finish, legal, refused
from tests.support import dealt, play
from tysiac import Rules

HEARTS = "KH QH AD 10D AC 10C JS"
SILENCE = Rules(silence=True)
UNOPPOSED = Rules(barrel_unopposed=True)


def test_with_no_limit_any_hand_bids_and_contracts_up_to_400():
    game = dealt(NO_MARRIAGE, "", "", "9D 9C 9S", rules=Rules(bid_limit="none"))
    assert amounts(game) == list(range(100, 401, 10))
    assert refused(game, "bid 410") == "over_top"
    assert amounts(play(game, f"{WON_AT_100}, give 9C 9S")) == list(range(100, 401, 10))


def test_the_first_bid_is_exactly_100_and_later_ones_may_jump():
    game = dealt(HEARTS, "KD QD", rules=Rules(open_at_100=True))
    assert legal(game) == {"bid 100"}
    assert [refused(game, f"bid {n}") for n in (90, 110, 410)] == [
        "bid_too_low",
        "open_at_100",
        "open_at_100",
    ]
    assert amounts(game.play("bid 100")) == list(range(110, 401, 10))


def test_whoever_opens_opens_at_100_but_dark_is_still_120():
    rules = Rules(open_at_100=True, forced_opening=False, dark_bid=True)
    game = dealt(HEARTS, "KD QD", rules=rules)
    assert legal(play(game, "look, pass")) == {"pass", "bid 100"}
    assert amounts(game.play("dark")) == list(range(130, 401, 10))


def test_a_silenced_first_hand_bids_only_100_and_may_name_any_contract():
    game = dealt(HEARTS, "", "", "9D 9C 9S", rules=SILENCE, scores=(-120, 0, 0))
    assert legal(game) == {"bid 100"}
    assert (refused(game, "bid 110"), refused(game, "pass")) == ("silenced_opening", "must_open")
    assert amounts(play(game, f"{WON_AT_100}, give 9C 9S")) == list(range(100, 401, 10))
    outbid = play(game, "bid 100, bid 110, pass")
    assert (legal(outbid), refused(outbid, "bid 120")) == ({"pass"}, "silenced")


@pytest.mark.parametrize(("total", "silenced"), [(-115, False), (-120, True), (-500, True)])
def test_silence_starts_at_minus_120(total, silenced):
    for rules in (SILENCE, Rules()):
        game = dealt(rules=rules, scores=(0, total, 0)).play("bid 100")
        assert (amounts(game) == []) == (silenced and rules.silence)


def test_silence_names_its_total_before_any_want_of_a_marriage():
    game = dealt("", NO_MARRIAGE, rules=SILENCE, scores=(0, -200, 0)).play("bid 100")
    assert str(game.view(1).refusal("bid 130")) == "on -120 or less you may not bid"


def test_a_silenced_player_may_redeal():
    game = dealt(NO_MARRIAGE, NINES, rules=SILENCE, scores=(0, -120, 0)).play("bid 100")
    assert legal(game) == {"pass", "redeal"}


def test_nobody_silenced_bids_where_nobody_has_to():
    game = dealt(rules=Rules(silence=True, forced_opening=False, players=2), scores=(-120, -120))
    assert (legal(game), refused(game, "bid 100")) == ({"pass"}, "silenced")
    assert play(game, "pass, pass").results[0].outcome.ending == "redeal"


def test_a_silenced_first_hand_still_plays_the_golden_120():
    rules = Rules(silence=True, golden_round=True)
    game = dealt(HEARTS, "", "", "9D 9C 9S", rules=rules, scores=(-240, 0, 0))
    assert amounts(game.play("give 9C 9S"))[:2] == [120, 130]


def test_a_first_hand_alone_in_the_last_stretch_is_not_outbid():
    game = dealt(HEARTS, NINES, rules=UNOPPOSED, scores=(800, 790, 0))
    assert amounts(game)[-1] == 400
    game = game.play("bid 100")
    assert (legal(game), refused(game, "bid 110")) == ({"pass", "redeal"}, "unopposed")
    assert legal(game.play("pass")) == {"pass"}


@pytest.mark.parametrize("scores", [(800, 0, 800), (790, 0, 0), (0, 0, 800), (800, 0, 0, 800)])
def test_any_other_first_hand_may_be_outbid(scores):
    rules = Rules(barrel_unopposed=True, players=len(scores))
    assert "bid 110" in legal(dealt(rules=rules, scores=scores).play("bid 100"))


def test_a_first_hand_who_passes_leaves_the_auction_open():
    rules = Rules(barrel_unopposed=True, forced_opening=False)
    assert "bid 110" in legal(play(dealt(rules=rules, scores=(800, 0, 0)), "pass, bid 100"))


@pytest.mark.parametrize(("total", "phase"), [(0, "auction"), (235, "auction"), (240, "dark")])
def test_dark_from_240(total, phase):
    game = dealt(rules=Rules(dark_bid=True, dark_from=240), scores=(total, 0, 0))
    assert game.view(0).phase == phase


@pytest.mark.parametrize(
    ("auction", "seen_by"),
    [
        ("dark, pass, pass", [0]),
        ("dark, bid 130, pass, pass", [0, 1, 2, 3]),
        ("dark, bid 130, pass, bid 140, pass", [0, 1, 2, 3]),
        ("look, bid 120, pass, pass", [0, 1, 2, 3]),
    ],
)
def test_only_a_dark_bid_that_stands_hides_the_musik(auction, seen_by):
    rules = Rules(players=4, dark_bid=True, dark_hides_musik=True)
    game = play(dealt(HEARTS, "KD QD", rules=rules), auction)
    assert [seat for seat in range(4) if game.view(seat).musik] == seen_by


def test_the_golden_120_may_be_fixed_and_later_contracts_are_not():
    rules = Rules(golden_round=True, golden_raise=False, players=2)
    game = dealt(HEARTS, "", "9C 9S", rules=rules)
    pack = game.deals[0].cards
    for auction in ("", "", "bid 100, pass, "):
        game = play(game, f"{auction}take 1, discard 9C 9S")
        if not auction:
            assert legal(game) == {"contract 120"}
            assert refused(game, "contract 130") == "golden_no_raise"
            assert refused(game, "contract 110") == "contract_too_low"
            game = finish(game).deal(pack)
    assert amounts(game)[-1] == 400
