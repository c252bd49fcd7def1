"""Grades: what is marked, what never is, and that unseen cards play no part."""

import random

import pytest

from tests.support import dealt, play, positions, swap_unseen
from tysiac import Move, Rules
from tysiac.bots.search.analysis import Loss
from tysiac.coach.grades import as_good_as_best, compare, grade_of, judge
from tysiac.coach.hints import hint, is_choice
from tysiac.practice.puzzles import shipped
from tysiac.protocol.coach import Grade
from tysiac.view import view_of

STRONG = "AH 10H KH QH AD 10D AC"
HEARTS = ("AC KH QH 9D JD 9S JS", "AD 10D KD QD KC 9H JC", "AS 10S KS QS QC JH 9C", "AH 10H 10C")
WON = "bid 120, pass, pass"
# Seat 2 is last to the fourth trick, which is the bidder's, and has no diamonds.
DISCARD = (
    ("AH 10H AD 10D KD JC 9S", "KH JH QD JD KC QS JS", "QH 9H AS 10S AC 10C 9C", "9D QC KS"),
    "bid 100, pass, pass, give QC JC, contract 100, AH, JH, 9H, 10H, KH, QH, AD, JD, JC, 10D, QD",
)

PLANTED = {
    "passing in the last stretch with a hand that wins the game": (
        play(dealt("9H JH 9D JD 9S JS QC", STRONG, scores=(700, 850, 700)), "bid 100"),
        "pass",
    ),
    "bidding 300 on a bare marriage": (dealt("KS QS 9H JH 9D JD 9C"), "bid 300"),
    "giving away the marriage that the bid needs": (play(dealt(*HEARTS), WON), "give KH QH"),
    "naming 100 with 160 sure": (
        play(dealt(STRONG, "", "", "10C 9S JS"), "bid 100, pass, pass, give 9S JS"),
        "contract 100",
    ),
    "naming a contract out of all reach": (
        play(dealt(*HEARTS), f"{WON}, give 9S JS"),
        "contract 300",
    ),
    "leading the queen without declaring": (
        play(dealt(*HEARTS), f"{WON}, give 9S JS, contract 130, AC, JC, 9C"),
        "QH",
    ),
    "throwing an ace on the bidder's trick": (play(dealt(*DISCARD[0]), DISCARD[1]), "AS"),
    "discarding the marriage, with two players": (
        play(
            dealt("AH 10H KH QH AC 9C JC 9D JD 9S", rules=Rules(players=2)), "bid 130, pass, take 1"
        ),
        "discard KH QH",
    ),
    "conceding a sure contract": (
        play(dealt(STRONG, rules=Rules.preset("russian")), "bid 100, pass, pass"),
        "concede",
    ),
}


@pytest.mark.parametrize(("game", "blunder"), PLANTED.values(), ids=PLANTED)
def test_a_planted_blunder_is_caught(game, blunder):
    view = game.view(game.turn)
    verdict = judge(view, Move.parse(blunder))
    assert verdict.grade.clear
    assert as_good_as_best(judge(view, verdict.better[0].move))
    assert not as_good_as_best(judge(view, Move.parse(blunder)))


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (Loss(-3, 1, -0.001, 0.002), Grade.BEST),
        (Loss(3, 0.1, 0.003, 0.001), Grade.GOOD),
        (Loss(60, 40, 0.06, 0.04), Grade.GOOD),
        (Loss(10, 1, 0.01, 0.001), Grade.INACCURACY),
        (Loss(20, 3, 0.02, 0.003), Grade.MISTAKE),
        (Loss(80, 10, 0.08, 0.01), Grade.BLUNDER),
        (Loss(0, 1, 0.3, 0.02), Grade.BLUNDER),
        (Loss(40, 2, -0.05, 0.005), Grade.BEST),
    ],
)
def test_only_a_loss_beyond_its_error_is_marked(loss, grade):
    assert grade_of(loss) is grade


def test_a_pass_is_not_marked_for_a_bid_that_pays_only_by_being_conceded():
    view = view_of(shipped()[59].position(), 0)
    assert compare(view, Move.parse("pass"), Move.parse("bid 110"))[0].grade.marked
    verdict = judge(view, Move.parse("pass"))
    assert (verdict.grade, verdict.why.sentences[0].key) == (Grade.GOOD, "why.only_to_concede")


def test_a_card_is_not_marked_for_its_equal():
    hands = "AH 10D JD 9D AC 10C JC", "10H AD KC QC 10S JS 9S", "JH 9H KD QD 9C AS QS", "QH KS KH"
    game = play(
        dealt(*hands, rules=Rules.preset("russian")),
        "bid 100, pass, bid 105, pass, give 9C 9H, contract 165, "
        "AS, 9D, 9S, marriage QH, AH, 9H, AC",
    )
    verdict = judge(game.view(1), Move.parse("QC"))
    assert (verdict.grade, verdict.why.sentences[0].key) == (Grade.GOOD, "why.equal_in_rank")


def test_a_small_loss_that_no_line_explains_is_not_marked():
    view = dealt("9H 10D KD JD 9D KS 9S", rules=Rules.preset("russian")).view(0)
    opening = Move.parse("bid 100")
    assert compare(view, opening, Move.parse("bid 110"))[0].grade is Grade.INACCURACY
    assert judge(view, opening).grade is Grade.GOOD


def test_forced_moves_and_blind_picks_are_not_choices():
    two = play(dealt(rules=Rules(players=2)), "bid 100, pass")
    assert len(two.legal_moves) == 2
    assert not is_choice(two.view(0))
    forced = play(dealt("9H JH 9D JD 9S JS KC", "AH 10H AD 10D AS 10S AC"), "bid 120")
    assert not is_choice(forced.view(1))
    assert is_choice(dealt().view(0))


@pytest.mark.parametrize("seed", range(4))
def test_unseen_cards_change_no_hint_and_no_grade(seed):
    rng, compared = random.Random(seed), 0
    turns = [game for game in positions(seed, deals=2) if len(game.legal_moves) > 1]
    for game in rng.sample(turns, 4):
        if other := swap_unseen(game, game.turn, rng):
            views, move = (game.view(game.turn), other.view(game.turn)), game.legal_moves[-1]
            assert game.deals[-1].cards != other.deals[-1].cards
            assert hint(views[0]) == hint(views[1])
            assert judge(views[0], move, budget=0.1) == judge(views[1], move, budget=0.1)
            compared += 1
    assert compared
