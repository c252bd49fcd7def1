"""One voice: the star, the figures beside it, and a later grade all agree."""

import random

import pytest

from tests.bots.search.test_endings import SLIPS, view_after
from tests.support import dealt, play, positions, swap_unseen
from tysiac import Move, Rules
from tysiac.bots.kernels import Measures
from tysiac.bots.search.contracts import as_well_as_higher
from tysiac.coach.grades import judge
from tysiac.coach.hints import hint
from tysiac.coach.words import hint_lines
from tysiac.moves import CONCEDE
from tysiac.practice.puzzles import shipped
from tysiac.protocol.coach import Grade
from tysiac.view import view_of

HEARTS = ("AC KH QH 9D JD 9S JS", "AD 10D KD QD KC 9H JC", "AS 10S KS QS QC JH 9C")


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_and_a_grade_of_the_same_view_agree(seed):
    turns = [game for game in positions(seed, deals=2) if len(game.legal_moves) > 1]
    for game in random.Random(seed).sample(turns, 2):
        view = game.view(game.turn)
        advice = hint(view)
        first, last = advice.suggestions[0], advice.suggestions[-1]
        verdict = judge(view, first.move)
        assert (verdict.grade, verdict.played, verdict.why) == (Grade.BEST, first, advice.why)
        assert first.starred
        assert advice.why.sentences
        for other in advice.suggestions:
            assert other.starred or other.net < first.net or other.win < first.win
        if last is not first:
            verdict = judge(view, last.move)
            assert verdict.better[0].move == first.move
            assert verdict.grade is Grade.BEST or not last.starred


@pytest.mark.parametrize("seed", range(30, 34))
def test_changing_unseen_cards_changes_no_word(seed):
    rng = random.Random(seed)
    turns = [game for game in positions(seed, deals=1) if len(game.legal_moves) > 1]
    rng.shuffle(turns)
    twins = ((game, swap_unseen(game, game.turn, rng)) for game in turns)
    games = next(pair for pair in twins if pair[1])
    assert games[0].deals[-1].cards != games[1].deals[-1].cards
    views, move = [game.view(game.turn) for game in games], games[0].legal_moves[-1]
    one, two = ((hint(view), judge(view, move)) for view in views)
    assert one == two


def test_the_nine_comes_before_the_queen_where_nothing_hangs_on_it():
    # The bidder has shown every trump and cannot lose a trick, so no discard matters.
    hands = ("AH 10H KH QH JH 9H AD", "10D KD QD JD 9D AC 10C", "KC QC JC 10S KS QS JS", "AS 9C 9S")
    game = play(
        dealt(*hands),
        "bid 100, pass, pass, give 9C 9S, contract 200, AD, 10D, 10S, AS, 10C, KS, marriage QH, AC",
    )
    advice = hint(game.view(2))
    assert [each.starred for each in advice.suggestions] == [True] * 3
    assert advice.suggestions[0].move == Move.parse("9S")
    assert [sentence.key for sentence in advice.why.sentences] == ["why.equal"]
    assert hint_lines(advice, game.names, "en")[-1].startswith("Any of these will do: 9♠")


@pytest.mark.parametrize(("hands", "moves", "slip"), SLIPS)
def test_a_last_card_that_is_never_better_gets_no_star(hands, moves, slip):
    view, card = view_after(hands, moves), Move.parse(slip[0])
    assert card not in [each.move for each in hint(view).suggestions if each.starred]
    verdict = judge(view, card)
    assert not verdict.played.starred
    assert verdict.grade is not Grade.BEST


def test_conceding_after_the_gifts_is_weighed_where_the_rules_allow_it():
    rules = Rules(concede="rospis_half", concede_after_gifts=True)
    hopeless = dealt("9H JH 9D JD 9S JS 9C", "", "", "JC QS QD", rules=rules)
    view = play(hopeless, "bid 100, pass, pass, give 9S JS").view(0)
    advice = hint(view)
    assert (advice.suggestions[0].move, advice.why.theme) == (CONCEDE, "when_to_concede")
    assert judge(view, Move.parse("contract 100")).better[0].move == CONCEDE


def test_a_lower_contract_is_never_taken_to_be_harder_to_make():
    view = play(dealt(*HEARTS, "AH 10H 10C"), "bid 120, pass, pass, give 9S JS").view(0)
    low, high = Move.parse("contract 150"), Move.parse("contract 160")
    misplayed, sure = (
        Measures(30, 30, 0, 0.6, 1, 0.6, 0.4),
        Measures(128, 128, 100, 0.9, 1, 0.9, 0.5),
    )
    mended = as_well_as_higher(view, {low: misplayed, high: sure})
    assert mended.keys() == {low}
    assert mended[low] == pytest.approx(sure._replace(worth=120, points=120, edge=92))
    assert as_well_as_higher(view, {low: sure, high: misplayed}) == {}


def test_a_turn_without_a_choice_says_so():
    two = play(dealt(rules=Rules(players=2)), "bid 100, pass")
    assert hint(two.view(0)).why.sentences[0].key == "why.unseen"
    forced = play(dealt("9H JH 9D JD 9S JS KC", "AH 10H AD 10D AS 10S AC"), "bid 120")
    assert hint(forced.view(1)).why.sentences[0].key == "why.forced"


def test_a_hint_has_numbers_and_a_reason_in_words():
    game = play(dealt(*HEARTS), "bid 120, pass, pass, give 9S JS")
    lines = hint_lines(hint(game.view(0)), game.names, "en")
    assert lines[0].startswith("★ contract 1")
    assert "to make the contract" in lines[0]
    assert "  100  Heart marriage" in lines
    assert lines[-1] == "The lesson: Name what your hand is worth."


def test_a_contract_as_good_as_the_hints_is_in_the_chart_with_the_hints_neighbours():
    verdict = judge(view_of(shipped()[576].position(), 0), Move.parse("contract 205"))
    assert verdict.grade is Grade.BEST
    assert {190, 200, 205, 210} <= {bar.contract for bar in verdict.why.chances}


def test_a_hint_says_whether_its_card_leads():
    game = play(dealt("AC KH QH 9D JD 9S JS"), "bid 100, pass, pass, give 9S JS, contract 100")
    assert hint(game.view(0)).leading
    assert not hint(game.play("AC").view(1)).leading
