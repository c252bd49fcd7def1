"""What the coach says of a bid's or a contract's risk agrees with the chance shown beside it."""

import random

import pytest

from tests.coach.test_why import NAMING, compared, text_of
from tests.support import dealt, play
from tysiac import Move, Rules
from tysiac.coach.grades import judge, why_not
from tysiac.coach.hints import hint
from tysiac.coach.why.explain import explain
from tysiac.coach.words import hint_lines
from tysiac.moves import PASS
from tysiac.practice.puzzles import moves_in, offered, shipped
from tysiac.view import view_of

STRONG_DEFENDER = play(
    dealt("AH AD 10D KD AC QC 9S", "JH 9H JD JC 9C 10S QS", "10H KH QH QD 9D KC AS"),
    "bid 100, pass",
)
# The chances of its `number` beside which a sentence can stand.
BELIEVABLE = {
    "why.line.needs_musik": (0.0, 0.9),
    "why.line.needs_pairing": (0.0, 0.8),
    "why.line.out_of_reach": (0.0, 0.0),
    "why.line.enough_to_bid": (0.6, 1.0),
    "why.line.raise": (0.5, 1.0),
    "why.bid_pays_anyway": (0.0, 0.5),
    "why.bid_scores_less": (0.5, 1.0),
}


def contradictions(why):
    for sentence in why.sentences:
        least, most = BELIEVABLE.get(sentence.key, (0.0, 1.0))
        bars = [bar for bar in why.chances if bar.contract == sentence.details.get("number")]
        if any(not least <= bar.chance <= most for bar in bars):
            yield sentence


def opening(why):
    return why.sentences[0].key


def explained(number):
    puzzle = shipped()[number]
    (tempting,) = moves_in(puzzle.tempting)
    return why_not(view_of(puzzle.position(), 0), tempting, moves_in(puzzle.accepted)[0]).why


def test_a_pass_with_a_strong_hand_is_put_down_to_the_contract_that_it_beats():
    view = STRONG_DEFENDER.view(2)
    advice = hint(view)
    assert advice.suggestions[0].move == PASS
    for why in (advice.why, judge(view, Move.parse("bid 110")).why):
        assert (opening(why), why.theme) == ("why.line.stuck", "pass_and_defend")
        assert "And you can still declare the heart marriage." in text_of(why)
        assert list(contradictions(why)) == []


def test_a_safe_bid_that_scores_less_is_called_just_that():
    words = text_of(explained(40))
    assert words.startswith("Pass: Marek had to open, and is stuck with 100.")
    assert "you would reach 110 nearly every time, but score less on average." in words


def test_a_bid_that_would_be_missed_is_put_down_to_its_own_hand():
    assert opening(explained(690)) == "why.line.needs_marriage"  # The rival goes down as well.


def test_a_safe_bid_is_not_called_too_high_for_being_over_the_count():
    game = play(dealt("9H JH 9C JC 9S JS QS", "AS 10D KD QD JD 9D AC"), "bid 100")
    why = explain(compared(game, "bid 110", "bid 120"))
    assert sum(line.points for line in why.count[:-1]) < 120
    assert {bar.contract: bar.chance for bar in why.chances}[120] > 0.8
    assert opening(why) in ("why.line.no_jump", "why.line.let_them_bid")


def test_a_contract_with_no_risk_is_not_said_to_have_a_small_one():
    game = dealt("AD KH QH KS QS 9C JC", "", "", "9D JD 9H")
    game = play(game, "bid 100, pass, pass, give 9D JD")
    why = explain(compared(game, "contract 100", "contract 110"))
    assert {bar.contract: bar.chance for bar in why.chances}[110] > 0.995
    assert list(contradictions(why)) == []


@pytest.mark.parametrize("kind", ["bid", "contract"])
def test_no_opening_contradicts_its_chart_in_a_sample_of_puzzles(kind):
    numbers = [number for number, puzzle in offered().items() if kind in puzzle.tempting]
    for number in random.Random(1).sample(numbers, 10):
        assert list(contradictions(explained(number))) == [], number


def test_the_terminal_shows_no_sampled_chance_as_a_certainty():
    lines = "\n".join(hint_lines(hint(NAMING.view(0)), ("Ola", "Jan", "Zosia"), "en"))
    assert ">99%" in lines
    assert "100%" not in lines


@pytest.mark.parametrize(("concede", "words"), [("bomba", "Rzuć bombę"), ("rospis", "Rozpisz się")])
def test_advice_to_concede_names_the_button(concede, words):
    game = dealt("9H JH 9D JD 9S JS 9C", "", "", "JC QS QD", rules=Rules(concede=concede))
    why = explain(compared(play(game, "bid 100, pass, pass"), "concede", "give 9H 9D", 0.1))
    assert words in text_of(why, "pl")
