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
from tysiac.practice.puzzles import moves_in, shipped
from tysiac.view import view_of

STRONG_DEFENDER = play(
    dealt("AH AD 10D KD AC QC 9S", "JH 9H JD JC 9C 10S QS", "10H KH QH QD 9D KC AS"),
    "bid 100, pass",
)
DEFEND = "why.do.defend"
# The chances of its `number` beside which a sentence can stand.
BELIEVABLE = {
    "why.do.not_sure": (0.0, 0.8),
    "why.do.short": (0.0, 0.8),
    "why.do.no_entry": (0.0, 0.8),
    "why.do.nothing_sure": (0.0, 0.8),
    "why.do.compete": (0.0, 0.8),
    "why.do.push": (0.0, 0.5),
    "why.do.not_worth": (0.8, 0.995),
    "why.do.within_reach": (0.5, 1.0),
    "why.do.enough": (0.6, 1.0),
    "why.do.defend": (0.6, 1.0),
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
        assert (opening(why), why.theme) == (DEFEND, None)
        assert "If you pass, another player takes the musik and goes down" in text_of(why)
        assert list(contradictions(why)) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "You would probably make 110, but it pays more to pass"),
        ("pl", "spasować i położyć grającego"),
        ("ru", "спасовать и посадить заказчика"),
        ("uk", "спасувати й посадити замовника"),
    ],
)
def test_puzzle_40_gives_that_reason(language, words):
    assert words in text_of(explained(40), language)


def test_that_reason_needs_a_bid_that_is_made_and_a_rival_who_goes_down():
    assert opening(explained(690)) == "why.do.no_entry"  # The rival goes down, but so would 110.
    assert opening(explained(936)) == "why.on_average"  # 150 is safe, and the cause is elsewhere.


def test_a_safe_bid_is_not_called_too_high_for_being_over_the_count():
    game = play(dealt("9H JH 9C JC 9S JS QS", "AS 10D KD QD JD 9D AC"), "bid 100")
    why = explain(compared(game, "bid 110", "bid 120"))
    assert sum(line.points for line in why.count[:-1]) < 120
    assert {bar.contract: bar.chance for bar in why.chances}[120] > 0.8
    assert opening(why) == "why.do.no_jump"


def test_a_contract_with_no_risk_is_not_said_to_have_a_small_one():
    game = dealt("AD KH QH KS QS 9C JC", "", "", "9D JD 9H")
    game = play(game, "bid 100, pass, pass, give 9D JD")
    why = explain(compared(game, "contract 100", "contract 110"))
    assert {bar.contract: bar.chance for bar in why.chances}[110] > 0.995
    assert list(contradictions(why)) == []


@pytest.mark.parametrize("kind", ["bid", "contract"])
def test_no_opening_contradicts_its_chart_in_a_sample_of_puzzles(kind):
    numbers = [number for number, puzzle in shipped().items() if kind in puzzle.tempting]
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
    assert text_of(why, "pl").startswith(words)
