"""The musik, gifts and contract; redeals and conceding; two and four players."""

from itertools import combinations

import pytest

from tests.rules.helpers import (
    NINES,
    NO_MARRIAGE,
    POLISH,
    RUSSIAN,
    WON_AT_100,
    amounts,
    finish,
    legal,
    refused,
    text,
)
from tests.support import dealt, play
from tysiac import Card, Rules
from tysiac.cards import PACK, card_points

TWO = Rules(players=2)
AFTER_GIFTS = Rules(four_nines="after_gifts")


def last_move(game, seat):
    return str(game.view(seat).history[-1][1])


def test_the_bidder_shows_the_musik_and_gives_any_two_of_ten_cards():
    game = play(dealt(), WON_AT_100)
    assert [text(game.view(seat).musik) for seat in range(3)] == ["QS JS 9S"] * 3
    assert len(game.view(0).hand) == 10
    assert len(game.legal_moves) == 90
    assert (refused(game, "give AH AH"), refused(game, "give AH AS")) == (
        "same_card",
        "not_in_hand",
    )


def test_gifts_go_clockwise_and_face_down():
    game = play(dealt(), "bid 100, bid 110, pass, pass, give 9S AC")
    assert Card.parse("9S") in game.view(2).hand
    assert Card.parse("AC") in game.view(0).hand
    assert [last_move(game, seat) for seat in range(3)] == [
        "give ?? AC",
        "give 9S AC",
        "give 9S ??",
    ]


def test_open_gifts_but_never_open_discards():
    game = play(dealt(rules=Rules(open_gifts=True, players=4)), f"{WON_AT_100}, give 9S AH")
    assert {last_move(game, seat) for seat in range(4)} == {"give 9S AH"}
    game = dealt(rules=Rules(open_gifts=True, players=2))
    assert last_move(play(game, "bid 100, pass, take 1, discard AH AD"), 1) == "discard ?? ??"


@pytest.mark.parametrize(("bid", "seen"), [(100, [3, 0, 0]), (110, [3, 3, 3])])
def test_a_musik_hidden_at_100(bid, seen):
    game = dealt(rules=Rules(hide_musik_at_100=True))
    game = play(game, f"bid {bid}, pass, pass, give JS 9S, contract 120")
    assert [len(game.view(seat).musik) for seat in range(3)] == seen


def test_raising_over_120_needs_a_marriage_among_the_cards_kept():
    game = play(dealt(NO_MARRIAGE, "", "", "KS QS 9S"), "bid 110, pass, pass")
    assert amounts(game.play("give JS 9S")) == list(range(110, 401, 10))
    assert amounts(game.play("give QS 9S")) == [110, 120]
    assert refused(game.play("give QS 9S"), "contract 100") == "contract_too_low"


def test_the_winning_bid_always_stands():
    assert amounts(play(dealt(), "bid 200, pass, pass, give KH QH")) == [200]


def test_four_nines_redeal_at_the_first_turn_only():
    game = play(dealt(NO_MARRIAGE, NINES, scores=(10, 20, 30)), "bid 100")
    redealt = game.play("redeal")
    assert (redealt.turn, redealt.dealer, redealt.scores) == (None, 2, (10, 20, 30))
    assert refused(play(game, "bid 110, pass, bid 120"), "redeal") == "no_redeal"
    assert "redeal" in legal(dealt(NINES))
    assert "redeal" not in legal(dealt(NINES, rules=Rules(four_nines="no")))
    assert "redeal" not in legal(dealt("9H 9D 9C"))


def test_four_nines_after_looking():
    game = dealt(NINES, rules=Rules(dark_bid=True))
    assert "redeal" not in legal(game)
    assert "redeal" in legal(game.play("look"))


@pytest.mark.parametrize(("rules", "allowed"), [(AFTER_GIFTS, True), (Rules(), False)])
def test_four_nines_after_the_gifts(rules, allowed):
    bidder = play(dealt("9H 9D 9C", rules=rules), f"{WON_AT_100}, give JS QS")
    assert ("redeal" in legal(bidder)) is allowed
    assert "redeal" not in legal(bidder.play("contract 100"))
    defender = dealt(NO_MARRIAGE, "9H 9D 9C", rules=rules)
    defender = play(defender, f"{WON_AT_100}, give 9S JS, contract 100, AD")
    assert ("redeal" in legal(defender)) is allowed


def test_a_defender_who_plays_a_first_card_has_kept_the_nines():
    game = dealt(NO_MARRIAGE, f"{NINES} KH QH JH", "KD QD JD KC QC JC KS", rules=AFTER_GIFTS)
    game = play(game, f"{WON_AT_100}, give JS QS, contract 100, AH, JH, JD, 10H")
    assert refused(game, "redeal") == "no_redeal"


@pytest.mark.parametrize(("limit", "allowed"), [(0, False), (13, False), (14, True), (18, True)])
def test_a_weak_hand_of_13_points(limit, allowed):
    game = dealt("9H 9D 9C QH QD QC KS", rules=Rules(weak_hand=limit))
    assert ("redeal" in legal(game)) is allowed


@pytest.mark.parametrize(("limit", "allowed"), [(0, False), (4, False), (5, True), (6, True)])
def test_a_poor_musik_of_4_points(limit, allowed):
    game = play(dealt("", "", "", "JH JD 9S", rules=Rules(poor_musik=limit)), WON_AT_100)
    assert ("redeal" in legal(game)) is allowed
    assert "redeal" not in legal(game.play("give JH JD"))


def test_a_hundred_musiks_are_worth_under_five():
    worth = [card_points(musik) for musik in combinations(PACK, 3)]
    assert (sum(points < 5 for points in worth), len(worth)) == (100, 2024)


def test_a_redeal_uses_no_barrel_attempt():
    game = dealt(NINES, rules=RUSSIAN, scores=(880, 0, 0))
    assert game.play("redeal").standings == game.standings


def test_conceding_comes_instead_of_the_gifts():
    game = dealt(rules=POLISH)
    assert refused(game, "concede") == "concede_too_late"
    assert refused(play(game, f"{WON_AT_100}, give JS 9S"), "concede") == "concede_too_late"
    assert play(game, f"{WON_AT_100}, concede").dealer == 0
    assert refused(play(dealt(), WON_AT_100), "concede") == "no_conceding"


@pytest.mark.parametrize(
    ("options", "allowed"),
    [({}, False), ({"barrel_attempts": 0}, True), ({"last_stretch": 0}, True)],
)
def test_conceding_on_a_barrel(options, allowed):
    game = dealt(rules=Rules.preset("russian", **options), scores=(880, 0, 0))
    assert ("concede" in legal(play(game, WON_AT_100))) is allowed


def test_three_bombs_by_one_player():
    game = play(dealt(rules=POLISH), f"{WON_AT_100}, concede")
    assert game.scores == (0, 0, 0)
    game = play(game.deal(PACK), "bid 100, pass, bid 110, pass, concede")
    assert game.scores == (0, 60, 60)
    game = play(game.deal(PACK), "bid 100, bid 110, pass, pass, concede")
    assert (game.scores, game.view(1).bombs) == ((0, 120, 120), (3, 0, 0))


def test_the_dealer_of_four_sits_out_and_sees_only_what_is_public():
    game = play(dealt(rules=Rules(players=4)), "bid 100, pass, bid 110, pass, give 9S JS")
    assert Card.parse("9S") in game.view(0).hand
    assert (game.view(3).hand, last_move(game, 3)) == ((), "give ?? ??")
    assert {seat for seat, _ in finish(game).view(3).history} == {0, 1, 2}


@pytest.mark.parametrize(
    ("preset", "before", "after"),
    [("standard", 0, 150), ("russian", 0, 120), ("standard", 800, 800)],
)
def test_the_dealer_of_four_scores_the_musik(preset, before, after):
    rules = Rules.preset(preset, players=4)
    game = dealt("", "", "", "AS KH QH", rules=rules, scores=(0, 0, 0, before))
    assert finish(game).scores[3] == after


def test_two_players_take_one_musik_unseen_and_discard():
    game = play(dealt(rules=TWO), "bid 100, pass")
    assert (legal(game), game.view(0).musik) == ({"take 1", "take 2"}, ())
    assert refused(game, "take 3") == "must_take"
    game = game.play("take 2")
    assert (text(game.view(1).musik), len(game.view(0).hand)) == ("JS 9S", 12)
    assert len(game.legal_moves) == 66
    assert game.play("discard 9S AH") == game.play("discard AH 9S")
    assert last_move(game.play("discard 9S AH"), 0) == "discard AH 9S"


def test_two_players_concede_or_redeal_in_place_of_the_discard():
    game = play(dealt(rules=Rules.preset("russian", players=2)), "bid 100, pass")
    assert legal(game) == {"take 1", "take 2"}
    assert {"concede", "redeal"} <= legal(game.play("take 2"))
    assert "redeal" not in legal(game.play("take 1"))


def test_the_last_of_ten_tricks_takes_the_discards_and_the_other_musik():
    game = dealt("AH 10H KH QH JH AD 10D KD QD 9S", "", "AC AS", "10C 10S", rules=TWO)
    game = play(game, "bid 100, pass, take 1, discard AC AS, contract 100")
    for lead in ("AH", "10H", "KH", "QH", "JH", "AD", "10D", "KD", "QD"):
        game = game.play(lead)
        game = game.play(next(move for move in game.legal_moves if str(move) != "JS"))
    view = play(game, "9S, JS").view(0)
    assert (len(view.tricks), view.points) == (10, (76, 2 + 22 + 20))
