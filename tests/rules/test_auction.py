"""The deal, the auction and the options that change them."""

import pytest

from tests.rules.helpers import (
    NO_MARRIAGE,
    WON_AT_100,
    amounts,
    finish,
    legal,
    refused,
    sweep,
    text,
)
from tests.support import dealt, play
from tysiac import Game, Rules, shuffled
from tysiac.cards import PACK

SPADES = "KS QS AH 10H AD 10D AC"
DARK = Rules(dark_bid=True)


def test_cards_go_clockwise_from_the_first_hand():
    game = Game(dealer=1).deal(PACK)
    assert game.turn == 2
    assert [game.view(seat).hand for seat in (2, 0, 1)] == [PACK[:7], PACK[7:14], PACK[14:21]]
    assert play(game, WON_AT_100).view(0).musik == PACK[21:]


def test_the_deal_passes_left():
    game, dealers = Game(), []
    for seed in range(4):
        dealers.append(game.dealer)
        game = finish(game.deal(shuffled(seed)))
    assert dealers == [0, 1, 2, 0]


def test_the_first_hand_must_open():
    game = dealt(NO_MARRIAGE)
    assert legal(game) == {"bid 100", "bid 110", "bid 120"}
    assert refused(game, "pass") == "must_open"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("bid 100", "bid_too_low"),
        ("bid 115", "bid_step"),
        ("bid 130", "needs_marriage"),
        ("bid 410", "over_top"),
        ("AH", "must_bid"),
        ("dark", "must_bid"),
    ],
)
def test_bids_that_are_refused(move, reason):
    assert refused(play(dealt("", NO_MARRIAGE), "bid 100"), move) == reason


def test_any_marriage_allows_bids_up_to_400():
    assert amounts(dealt(SPADES)) == list(range(100, 401, 10))


def test_a_player_who_passes_is_out_and_the_last_one_in_is_bidder():
    game = play(dealt(), "bid 100, pass, bid 110, bid 120")
    assert game.turn == 2
    view = game.play("pass").view(1)
    assert (view.bidder, view.bid, view.phase) == (0, 120, "give")


def test_a_forced_pass_is_still_a_turn():
    assert legal(play(dealt(), "bid 400")) == {"pass"}


def test_steps_of_five():
    assert amounts(dealt(NO_MARRIAGE, rules=Rules(bid_step=5))) == [100, 105, 110, 115, 120]


@pytest.mark.parametrize(
    ("hand", "limit"),
    [
        (NO_MARRIAGE, 120),
        (SPADES, 160),
        ("KH QH AH 10H AD 10D AC", 220),
        ("KH QH KD QD AH 10H AC", 300),
        ("KH QH AH AD AC AS 9S", 220),
    ],
)
def test_the_sum_limit(hand, limit):
    game = dealt(hand, rules=Rules(bid_limit="sum"))
    assert amounts(game)[-1] == limit
    assert refused(game, f"bid {limit + 10}") in {"over_limit", "needs_marriage"}


@pytest.mark.parametrize(
    ("bid_limit", "hand", "limit"),
    [
        ("marriage", "AH AD AC AS 10H 10D 10C", 400),
        ("sum", "AH AD AC AS 10H 10D 10C", 320),
        ("sum", "AH AD AC AS KH QH 10C", 400),
        ("sum", NO_MARRIAGE, 120),
    ],
)
def test_four_aces_count_as_a_marriage_for_bid_limits(bid_limit, hand, limit):
    assert amounts(dealt(hand, rules=Rules(bid_limit=bid_limit, ace_marriage=True)))[-1] == limit


def test_without_a_forced_opening_the_last_player_still_has_the_choice():
    game = play(dealt(rules=Rules(forced_opening=False)), "pass, pass")
    assert game.turn == 2
    assert game.play("bid 100").view(0).bidder == 2
    redealt = game.play("pass")
    assert (redealt.turn, redealt.dealer, redealt.scores) == (None, 2, (0, 0, 0))


def test_without_jump_bids_only_the_contract_jumps():
    game = dealt(rules=Rules(jump_bids=False))
    assert amounts(game) == [100]
    assert refused(game, "bid 110") == "no_jump"
    assert amounts(game.play("bid 100")) == [110]
    assert amounts(play(game, f"{WON_AT_100}, give JS 9S"))[-1] == 400


def test_the_dark_choice_comes_before_the_cards():
    game = dealt(NO_MARRIAGE, rules=DARK)
    assert (legal(game), game.view(0).hand) == ({"dark", "look"}, ())
    looked = game.play("look")
    assert (looked.turn, text(looked.view(0).hand)) == (0, NO_MARRIAGE)
    assert legal(looked) == {"bid 100", "bid 110", "bid 120"}


def test_dark_is_a_bid_of_120_that_takes_up_the_turn():
    game = dealt(rules=DARK).play("dark")
    assert (game.turn, amounts(game)[0], len(game.view(0).hand)) == (1, 130, 7)


@pytest.mark.parametrize(
    ("scores", "offered"),
    [((0, -50, 790), True), ((-10, 0, 0), False), ((0, 0, 800), False), ((800, 0, 0), False)],
)
def test_who_may_bid_dark(scores, offered):
    assert ("dark" in legal(dealt(rules=DARK, scores=scores))) is offered


@pytest.mark.parametrize(
    ("auction", "contract", "expected"),
    [
        ("dark, pass, pass", 120, 240),
        ("dark, pass, pass", 150, -300),
        ("dark, bid 130, pass, bid 140, pass", 140, -140),
    ],
)
def test_a_dark_bid_that_stands_is_doubled(auction, contract, expected):
    game = Game(DARK, dealer=2).deal(sweep().deals[0].cards)
    game = finish(play(game, f"{auction}, give JS 9S, contract {contract}"))
    assert game.scores == (expected, 0, 0)


def test_a_dark_bidder_may_not_concede_or_redeal_unless_outbid():
    rules = Rules(dark_bid=True, concede="bomba", poor_musik=6)
    game = dealt(rules=rules)
    assert not {"concede", "redeal"} & legal(play(game, "dark, pass, pass"))
    assert {"concede", "redeal"} <= legal(play(game, "dark, bid 130, pass, bid 140, pass"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_golden_round_gives_each_player_one_deal_at_120(players):
    rules = Rules(players=players, golden_round=True, concede="rospis", poor_musik=6, dark_bid=True)
    game = Game(rules)
    for number in range(players):
        game = game.deal(PACK)
        if players == 2:
            game = game.play("take 2")
        view = game.view(0)
        assert (view.bidder, view.bid) == ((number + 1) % players, 120)
        assert (refused(game, "concede"), refused(game, "redeal")) == ("golden_deal",) * 2
        game = game.play(game.legal_moves[-1])
        assert amounts(game)[:2] == [120, 130]
        game = finish(game)
    assert game.deal(PACK).view(0).bidder is None
