"""Explanations: the lesson found in known positions, and truth under any rules."""

import random

import pytest

from tests.coach.truth import certainties, errors
from tests.support import dealt, play, positions, swap_unseen
from tysiac import Move, Rules
from tysiac.bots.search.analysis import analyse
from tysiac.coach.example import example
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.counting import count_for
from tysiac.coach.why.explain import explain, play_enough
from tysiac.coach.words import explanation_lines, phrase_text
from tysiac.formats.themes import Theme
from tysiac.language import LANGUAGES, catalogue
from tysiac.protocol.explanations import Phrase

NAMES = ("Ola", "Marek", "Zosia", "Jan")
HEARTS = ("AC KH QH 9D JD 9S JS", "AD 10D KD QD KC 9H JC", "AS 10S KS QS QC JH 9C", "AH 10H 10C")
NAMING = play(dealt(*HEARTS), "bid 120, pass, pass, give 9S JS")
ON_LEAD = play(NAMING, "contract 130, AC, JC, 9C")
ONE_ACE = play(
    dealt("AC KH QH 9D JD 9S JS", "", "", "9C JC 9H"),
    "bid 110, pass, pass, give 9S JS, contract 110",
)
HALF = play(dealt("10H JH QD AC 10C JC 9C", "", "", "KS QS JS"), "bid 100, pass, pass")
DEFENDING = ("AH 10H AD 10D KD JC 9S", "KH JH QD JD KC QS JS", "QH 9H AS 10S AC 10C 9C", "9D QC KS")
THEIR_TRICK = play(
    dealt(*DEFENDING),
    "bid 100, pass, pass, give QC JC, contract 100, AH, JH, 9H, 10H, KH, QH, AD, JD, JC, 10D, QD",
)
STRONG = dealt("9H JH 9D JD 9S JS QC", "AH 10H KH QH AD 10D AC")
NO_ACE = play(dealt("9H JH 9D JD 9S 9C QC", "KH QH KS QS 10S JS JC"), "bid 100")

LESSONS = [
    (
        dealt("9H JH 9D JD 9S JS AC"),
        "bid 100",
        "bid 120",
        "count_before_bidding",
        "100 is enough for this hand",
    ),
    (play(STRONG, "bid 100"), "bid 110", "pass", "bid_good_hand", "enough to bid 110"),
    (NO_ACE, "bid 120", "pass", "bid_good_hand", "if you win a trick to declare"),
    (NAMING, "contract 160", "contract 220", "count_before_raising", "and 220 very rarely"),
    (NAMING, "contract 150", "contract 120", "count_before_raising", "gives up 30 points"),
    (HALF, "give JH 10H", "give QD JH", "half_marriage", "when Marek holds K♦"),
    (HALF, "give JH 10H", "give JH QS", "keep_marriage", "if you give J♥ Q♠, never"),
    (ONE_ACE, "AC", "9D", "win_before_declaring", "Win this trick with A♣"),
    (ON_LEAD, "marriage QH", "QH", "declare_in_time", "a sure 100 points"),
    (THEIR_TRICK, "9C", "AS", "give_cheaply", "captures that A♠ for certain"),
]


def compared(game, better, other, effort=0.5):
    view, moves = game.view(game.turn), (Move.parse(better), Move.parse(other))
    analysis = analyse(view, effort, only=moves)
    play_enough(view, analysis, *moves)
    return Comparison(view, analysis, *moves)


def tells_apart(why):
    """Whether it says how often something happens after one move, and not only the mean gain."""
    return any("often" in s.details or s.key == "why.declare_or_lose" for s in why.sentences)


def text_of(why, language="en"):
    return "\n".join(explanation_lines(why, NAMES, language))


@pytest.mark.parametrize(("game", "better", "other", "theme", "words"), LESSONS)
def test_a_known_mistake_gets_its_lesson(game, better, other, theme, words):
    pair = compared(game, better, other)
    why = explain(pair)
    assert (why.theme, tells_apart(why)) == (theme, True), text_of(why)
    assert words in text_of(why)
    assert all(certainties(game.deals[-1], pair, why))


def test_the_frequencies_hold_in_a_larger_search():
    pair = compared(HALF, "give JH 10H", "give QD JH")
    explain(pair)
    assert len(pair.stated) >= 3
    assert max(errors(pair)) < 0.1


def test_what_holds_equally_for_both_moves_is_no_reason():
    why = explain(compared(ON_LEAD, "marriage QH", "marriage KH"))
    assert [sentence.key.split(".")[1] for sentence in why.sentences] == ["no_cause"]
    assert why.theme is None


def test_a_reset_at_555_is_named_as_the_cause():
    hands = "10H KH QH JH 9H 10S 9C", "AC 10C KC QC JC 10D 9D", "AH AD KD QD JD QS JS"
    start = {"rules": Rules(reset_555=True), "scores": (455, 0, 0)}
    game = play(dealt(*hands, **start), "bid 100, pass, pass, give 9C 10S")
    why = explain(compared(game, "contract 110", "contract 100"))
    assert why.theme == "watch_score"
    assert "If you play for 100, your total goes back to 0" in text_of(why)


def test_a_hand_is_counted_as_players_do():
    view = dealt("AH 10H AD KS QS KC QC").view(0)
    lines = [(phrase_text(line.label, NAMES, "en"), line.points) for line in count_for(view, 160)]
    assert lines == [
        ("Sure tricks, A♥ 10♥ A♦, with what falls to them", 45),
        ("Club marriage", 60),
        ("Spade marriage, if you get the lead for it", 40),
        ("For 160, the musik and the play must bring", 15),
    ]


def test_a_marriage_is_named_in_the_form_that_its_sentence_needs():
    declare = Phrase("why.do.declare_now", {"marriage": Phrase("cards.marriage.S")})
    assert phrase_text(declare, NAMES, "pl").startswith("Zamelduj piki teraz")
    assert phrase_text(declare, NAMES, "ru").startswith("Хвалите пиковый марьяж")


def test_a_chart_falls_as_the_contract_rises():
    chances = explain(compared(NAMING, "contract 160", "contract 220")).chances
    assert [bar.contract for bar in chances] == [120, 150, 160, 170, 220]
    assert [bar.chance for bar in chances] == sorted((bar.chance for bar in chances), reverse=True)
    assert chances[0].chance > 0.9
    assert chances[-1].chance < 0.1


def test_a_bolt_is_counted_only_where_the_rules_have_bolts():
    hands = "AH 10H KH QH AD 10D AC", "9H JH 9D JD 9S JS 9C"
    for bolts, expected in (("no", False), ("total", True)):
        game = play(dealt(*hands, rules=Rules(bolts=bolts)), "bid 100")
        traces = compared(game, "pass", "bid 110", effort=0.1).traces[Move.parse("pass")]
        assert (traces.bolt(1).bit_count() > traces.count / 2) == expected


def turns(seed, count):
    rng = random.Random(seed)
    games = [game for game in positions(seed, deals=2) if len(game.legal_moves) > 1]
    games = [game for game in games if game.deals[-1].phase != "take"]
    return [(game, *rng.sample(game.legal_moves, 2)) for game in rng.sample(games, count)]


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_an_explanation_is_true_and_has_words(seed):
    for game, *moves in turns(seed, 5):
        first = compared(game, *moves, effort=0.1)
        ranked = [option.move for option in first.analysis.options if option.move in moves]
        play_enough(first.view, first.analysis, *ranked)
        pair = Comparison(first.view, first.analysis, *ranked)
        why = explain(pair)
        assert all(certainties(game.deals[-1], pair, why)), why
        for sentence in why.sentences:
            assert sentence.details.get("often", 0) != sentence.details.get("seldom")
        for language in LANGUAGES:
            assert "{" not in text_of(why, language)


@pytest.mark.parametrize("seed", range(20, 26))
def test_an_example_is_two_legal_lines_on_one_layout_made_from_the_view(seed):
    for game, *moves in turns(seed, 2):
        view = game.view(game.turn)
        one, two = example(view, *moves).lines
        assert [line.steps[0].move for line in (one, two)] == moves
        assert one.steps[0].hands == two.steps[0].hands
        assert one.steps[0].legal == view.legal_moves
        assert one.steps[-1].phase == two.steps[-1].phase == "over"
        assert "{" not in phrase_text(one.ending, NAMES, LANGUAGES[seed % len(LANGUAGES)])


def test_an_example_shows_the_cause_and_not_the_real_cards():
    moves = Move.parse("give JH 10H"), Move.parse("give QD JH")
    shown = example(HALF.view(0), *moves)
    declared = [(1, "D") in line.steps[-1].marriages for line in shown.lines]
    assert declared == [False, True]
    assert example(swap_unseen(HALF, 0, random.Random(0)).view(0), *moves) == shown


def test_every_theme_has_a_title():
    assert {f"theme.{theme}" for theme in Theme} == {
        key for key in catalogue("en") if key.startswith("theme.")
    }
