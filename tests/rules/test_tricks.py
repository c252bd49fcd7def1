"""Following, heading and trumping; who wins; marriages."""

import pytest

from tests.rules.helpers import POLISH, RUSSIAN, WON_AT_100, finish, legal, refused, text
from tests.support import dealt, play
from tysiac import Card, Rules
from tysiac.cards import Suit
from tysiac.tricks import playable, winning

OVER, NEVER = Rules(trumping="over"), Rules(trumping="never")
HANDS = ("AH 10H KH QH JH AC 10C", "KC AD 10D KD QD JD QC", "9C AS 10S KS QS JS 9H", "JC 9D 9S")


def cards(words):
    return [Card.parse(word) for word in words.split()]


def at_first_lead(rules=None, contract=100):
    return play(dealt(*HANDS, rules=rules), f"{WON_AT_100}, give 9D 9S, contract {contract}")


@pytest.mark.parametrize(
    ("rules", "trumps", "trick", "hand", "allowed"),
    [
        (Rules(), None, "", "AH 9S", "AH 9S"),
        (Rules(), None, "KS", "10S QS 9D AC", "10S"),
        (RUSSIAN, None, "KS", "10S QS 9D AC", "10S QS"),
        (Rules(), None, "KS AS", "10S QS 9D", "10S QS"),
        (Rules(), None, "JS KS", "10S QS", "10S"),
        (Rules(), None, "JS AD", "QS 9S", "QS"),
        (Rules(), None, "KS", "AH 9D", "AH 9D"),
        (Rules(), "H", "KC KH", "AC 9C", "AC 9C"),
        (Rules(), "H", "KC KH", "AH 9C", "9C"),
        (Rules(), "H", "KC KH", "AH 9H 9S", "AH 9H"),
        (POLISH, "H", "KC KH", "AH 9H 9S", "AH"),
        (OVER, "H", "KC KH", "AH 9H 9S", "AH"),
        (NEVER, "H", "KC KH", "AH 9H 9S", "AH 9H 9S"),
        (Rules(), "H", "KC KH", "9H 9S", "9H"),
        (OVER, "H", "KC KH", "9H 9S", "9H"),
        (POLISH, "H", "KC KH", "9H 9S", "9H 9S"),
        (POLISH, "H", "KC", "9H 9S", "9H"),
        (Rules(), "H", "KC", "AD 9S", "AD 9S"),
        (NEVER, "H", "KH", "AH 9H 9S", "AH"),
        (Rules(head_trick=False, trumping="over"), "H", "KC KH", "AH 9H", "AH"),
        (Rules(head_trick=False, trumping="over"), "H", "KH", "AH 9H", "AH 9H"),
    ],
)
def test_what_may_be_played(rules, trumps, trick, hand, allowed):
    plays = list(enumerate(cards(trick)))
    assert text(playable(rules, cards(hand), plays, trumps and Suit(trumps))) == allowed


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        (None, "JS 9D AS", "AS"),
        (None, "9S AH AD", "9S"),
        (None, "KS 10S QS", "10S"),
        ("D", "JS 9D AS", "9D"),
        ("D", "AS JD QD", "QD"),
    ],
)
def test_who_wins_a_trick(trumps, trick, winner):
    assert str(winning(list(enumerate(cards(trick))), trumps and Suit(trumps))[1]) == winner


def test_a_trick_and_then_a_marriage_make_110():
    game = play(at_first_lead(contract=110), "AC, KC, 9C")
    assert (game.view(1).points[0], game.view(1).trumps) == (15, None)
    game = game.play("marriage QH")
    assert (game.view(1).points[0], game.view(1).trumps) == (115, "H")
    assert finish(game).scores[0] == 110


def test_a_marriage_card_may_be_led_without_declaring():
    game = play(at_first_lead(), "AC, KC, 9C")
    assert {"KH", "QH", "marriage KH", "marriage QH"} <= legal(game)
    game = play(game, "QH, 9D, 9H")
    assert (game.view(0).trumps, refused(game, "marriage KH")) == (None, "no_marriage")


def test_declaring_on_the_first_lead():
    assert refused(at_first_lead(), "marriage QH") == "marriage_too_early"
    assert at_first_lead(POLISH).play("marriage QH").view(2).trumps == "H"


def test_a_trick_of_three_nines_is_enough_to_declare():
    game = dealt("KH QH 9C JC QC AH AD", "9D 10D KD QD JD AS 10S", "9S", "AC 10C KC")
    game = play(game, "bid 100, pass, pass, give AD AH, contract 100, 9C, 9D, 9S")
    assert game.view(0).points == (0, 0, 0)
    assert "marriage KH" in legal(game)


def test_a_defender_declares_and_keeps_the_points_though_the_trick_is_lost():
    game = dealt("AH KH QH AC AD 10C 9C", "KC KD QD QC JD 10H JH", "", "JC 9H 9D")
    game = play(game, f"{WON_AT_100}, give 9D 9H, contract 100, AC, QC, 9S, marriage QH, 10H")
    assert refused(game, "marriage KS") == "marriage_not_on_lead"
    game = play(game, "9H, marriage QD")
    assert game.view(0).trumps == "D"
    game = play(game, "10D, AD")
    assert (game.turn, game.view(0).points) == (0, (14 + 100 + 24, 13 + 80, 0))


@pytest.mark.parametrize(("move", "reason"), [("9D", "follow_suit"), ("QC", "head_trick")])
def test_a_refusal_names_the_rule_and_the_cards(move, reason):
    game = dealt("KC AH 10H KH QH JH 9H", "AC QC 9D")
    game = play(game, f"{WON_AT_100}, give JS 9S, contract 100, KC")
    assert refused(game, move) == reason
    assert str(game.view(1).refusal(move)).endswith("play AC")


def test_four_aces_are_200_and_leave_trumps_alone():
    hands = ("AH AD AC AS KH QH 10H", "JH", "9H", "10S JS 9S")
    moves = f"{WON_AT_100}, give JS 9S, contract 100, 10H, JH, 9H, marriage KH"
    plain, game = (play(dealt(*hands, rules=Rules(ace_marriage=on)), moves) for on in (False, True))
    assert refused(play(plain, "9D, 9C"), "marriage AD") == "no_marriage"
    view = play(game, "9D, 9C, marriage AD").view(1)
    assert (view.points[0], view.trumps) == (12 + 100 + 4 + 200, "H")


def test_four_aces_wait_for_a_trick_like_any_marriage():
    game = dealt("AH AD AC AS", rules=Rules(ace_marriage=True))
    game = play(game, f"{WON_AT_100}, give JS 9S, contract 100")
    assert refused(game, "marriage AS") == "marriage_too_early"
