"""Explanations: the lesson found in known positions, and truth under any rules."""

import random

import pytest

from tests.support import dealt, play, positions, swap_unseen
from tools.benchmarks.explanations.claims import CLAIMS
from tools.benchmarks.explanations.larger import is_borne_out
from tools.benchmarks.explanations.real import falsehoods
from tysiac import Move, Rules
from tysiac.bots.search.analysis import analyse
from tysiac.cards import Card
from tysiac.coach.example import example
from tysiac.coach.grades import why_not
from tysiac.coach.why.comparison import Comparison
from tysiac.coach.why.counting import Count
from tysiac.coach.why.explain import explain, lines, play_enough
from tysiac.coach.why.facts import Facts
from tysiac.coach.why.phrases import say
from tysiac.coach.words import explanation_lines, phrase_text
from tysiac.formats.themes import Theme
from tysiac.language import LANGUAGES, catalogue
from tysiac.practice.puzzles import shipped
from tysiac.protocol.explanations import Explanation, Phrase
from tysiac.view import view_of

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
GOOD = play(dealt("9H 10H 9D JD KS QS QC", "KD QD AC 10C JH JS 9S"), "bid 100")
NO_ACE = play(dealt("9H JH 9D JD 9S 9C QC", "KH QH KS QS 10S JS JC"), "bid 100")

LAST_HEART = play(
    dealt("9H QD KC JC 9C AS JS", "AH QH KD JD 10C QC 10S", "10H KH JH AD KS QS 9S", "AC 9D 10D"),
    "bid 100, pass, pass, give 9H JS, contract 100, 9D, JD, AD, 10H, 9C, AH, 9H",
)
THREE_ACES = play(
    dealt("QH QD 9D AC JC 9C JS", "KH JH 9H 10D KD JD 10S", "AH AD KC QC KS QS 9S", "10C 10H AS"),
    "bid 100, pass, bid 110, pass",
)
DUEL = play(
    dealt(
        "JH AD 10D QD JD AC KC 10S KS QS",
        "AH 10H KH 9H KD 9D 10C 9C AS JS",
        "QH QC",
        "JC 9S",
        rules=Rules.preset("ukrainian", players=2),
    ),
    "bid 100, bid 105, pass, take 1, discard KD 9D, contract 190, "
    "AH, JH, marriage QH, 10D, 10H, JD",
)
UNDER_THE_ACE = play(DUEL, "KH, QD, AS")
THIN = play(
    dealt("KH JH QD AC KC QC AS", "", "", "10D 10C JD", rules=Rules.preset("russian")),
    "bid 100, pass, pass, give JH KH",
)
ENDING = play(
    dealt(
        "AH KH AD JD JC AS QS",
        "9H 10C KC 9C 10S JS 9S",
        "10H QH JH KD QD 9D KS",
        "AC QC 10D",
        rules=Rules.preset("ukrainian"),
    ),
    "bid 100, pass, pass, give QS KH, contract 100, "
    "AH, 9H, JH, AD, JS, 9D, AC, 9C, KS, AS, 9S, 10H, 10D, QS, QD",
)
LAST_STRETCH = play(
    dealt(
        "QH AD QD KC QC 10S KS",
        "KH JH 9H 10D 9D JC 9C",
        "AH 10H KD AS QS JS 9S",
        rules=Rules.preset("polish"),
        scores=(880, 500, 880),
    ),
    "bid 100, pass",
)
UNDER_TWO = play(
    dealt("AH AD 10D 9D AC 10C QS", "", "", "9C QH JH", rules=Rules.preset("russian")),
    "bid 100, pass, pass, give QS 9D, contract 100",
)

LESSONS = [
    (dealt("9H JH 9D JD 9S JS AC"), "bid 100", "bid 120", "count_before_bidding", "another 105"),
    (GOOD, "bid 110", "pass", "bid_good_hand", "enough for 110 before you see the musik"),
    (NO_ACE, "bid 120", "pass", "bid_good_hand", "If you get the lead to declare"),
    (NAMING, "contract 160", "contract 220", "count_before_raising", "cannot lose a single point"),
    (NAMING, "contract 150", "contract 120", "name_full_value", "You can count on 180"),
    (HALF, "give JH 10H", "give QD JH", "half_marriage", "a defender with K♦ would get"),
    (HALF, "give JH 10H", "give JH QS", "keep_marriage", "Keep Q♠: the spade marriage is worth 40"),
    (THREE_ACES, "give 10H 9S", "give 9S 10C", "keep_length", "declare clubs it is a trump"),
    (ONE_ACE, "AC", "9D", "win_before_declaring", "Win this trick with A♣"),
    (ON_LEAD, "marriage QH", "QH", "declare_in_time", "throws away 100 points"),
    (THEIR_TRICK, "9C", "AS", "give_cheaply", "give it 9♣ and not A♠"),
    (LAST_HEART, "JH", "KH", "keep_winner", "Later, K♥ can capture Q♥"),
    (DUEL, "JS", "KH", "keep_entry", "they have no trumps left to draw"),
    (UNDER_THE_ACE, "QS", "10S", "give_cheaply", "than keeping your spade marriage whole"),
    (THIN, "contract 115", "contract 125", "count_before_raising", "only 99 of that is in your"),
    (ENDING, "JC", "JD", "keep_lead", "this trick can go to Marek and not to Zosia"),
    (LAST_STRETCH, "bid 120", "pass", "watch_score", "with your 880, making it wins the game"),
]


def compared(game, better, other, effort=0.5):
    view, moves = game.view(game.turn), (Move.parse(better), Move.parse(other))
    analysis = analyse(view, effort, only=moves)
    play_enough(view, analysis, *moves)
    return Comparison(view, analysis, *moves)


def steps_of(why):
    return tuple(step for step in why.sentences if step.key.startswith("why.line."))


def is_a_plan(why):
    """Up to three steps come first, and at most one other sentence follows."""
    steps = steps_of(why)
    return 1 <= len(steps) <= 3 and steps in (why.sentences, why.sentences[:-1])


def text_of(why, language="en"):
    return "\n".join(explanation_lines(why, NAMES, language))


@pytest.mark.parametrize(("game", "better", "other", "theme", "words"), LESSONS)
def test_a_known_mistake_gets_its_lesson(game, better, other, theme, words):
    why = explain(compared(game, better, other))
    assert (why.theme, is_a_plan(why)) == (theme, True), text_of(why)
    assert words in text_of(why)
    assert list(falsehoods(game.deals[-1], why)) == []


def test_a_line_holds_in_a_larger_search_and_a_made_up_one_does_not():
    pair = compared(HALF, "give JH 10H", "give QD JH", effort=0.2)
    assert is_borne_out(pair, steps_of(explain(pair)))
    assert not is_borne_out(pair, (say("keep_entry", card=Card.parse("QD")),))


@pytest.mark.parametrize(
    ("step", "card", "fault"),
    [("keep_high", "QD", "high"), ("keep_entry", "AC", "kept"), ("drops", "10C", "out")],
)
def test_a_false_statement_about_a_card_is_caught(step, card, fault):
    moves = Move.parse("give JH 10H"), Move.parse("give QD JH")
    why = Explanation((say(step, card=Card.parse(card)),), moves)
    assert list(falsehoods(HALF.deals[-1], why)) == [f"why.line.{step}: card is not {fault}"]


def test_every_step_has_its_claims_and_no_frequency():
    steps = {key: str(text) for key, text in catalogue("en").items() if key.startswith("why.line.")}
    assert steps.keys() == CLAIMS.keys()
    assert [key for key, text in steps.items() if "{often}" in text or "%" in text] == []


def test_what_holds_equally_for_both_moves_is_no_reason():
    why = explain(compared(ON_LEAD, "marriage QH", "marriage KH"))
    assert (steps_of(why), why.theme) == ((), None)


def test_a_card_is_driven_out_while_there_is_a_way_back():
    view = view_of(shipped()[56].position(), 0)
    words = text_of(why_not(view, Move.parse("10D"), Move.parse("JC")).why)
    assert words.startswith(
        "Play J♣ to drive out 10♣, the only higher card of that suit. Then your K♣ is high. "
        "Do it now, while 10♦ can still win you back the lead."
    )


def test_an_ace_is_not_said_to_fall_to_the_cards_under_it():
    pair = compared(UNDER_TWO, "JH", "AH", effort=4)
    told = [Explanation(line.steps, (pair.better, pair.other)) for line in lines(pair)]
    assert any("drive out 10♥ K♥" in text_of(why) for why in told)
    assert [fault for why in told for fault in falsehoods(UNDER_TWO.deals[-1], why)] == []


def test_a_reset_at_555_is_named_as_the_cause():
    hands = "10H KH QH JH 9H 10S 9C", "AC 10C KC QC JC 10D 9D", "AH AD KD QD JD QS JS"
    start = {"rules": Rules(reset_555=True), "scores": (455, 0, 0)}
    game = play(dealt(*hands, **start), "bid 100, pass, pass, give 9C 10S")
    why = explain(compared(game, "contract 110", "contract 100"))
    assert why.theme == "watch_score"
    assert "Do not name 100: making it lands you on exactly 555" in text_of(why)


def test_a_hand_is_counted_as_players_do():
    view = dealt("AH 10H AD KS QS KC QC").view(0)
    rows = [
        (phrase_text(line.label, NAMES, "en"), line.points)
        for line in Count(Facts(view)).table(160)
    ]
    assert rows == [
        ("Sure tricks, A♥ 10♥ A♦, with what falls to them", 45),
        ("Club marriage", 60),
        ("Spade marriage, if you get the lead for it", 40),
        ("For 160, the musik and the play must bring", 15),
    ]


def test_a_marriage_is_named_in_the_form_that_its_sentence_needs():
    declare = say("declare_now", marriage=Phrase("cards.marriage.S"), points=40)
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
        traces = compared(game, "pass", "bid 110", effort=0.1).good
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
        assert list(falsehoods(game.deals[-1], why)) == []
        assert is_a_plan(why) or why.theme is None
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
    assert len({phrase_text(line.label, NAMES, "en") for line in shown.lines}) == 2
    assert example(swap_unseen(HALF, 0, random.Random(0)).view(0), *moves) == shown


def test_where_both_moves_go_down_the_labels_show_whose_score_differs():
    hopeless = play(NAMING, "contract 220, AC, JC, 9C, JD, AD, JS, 10D, QC")
    shown = example(play(hopeless, "9D, KD, JH").view(0), Move.parse("AH"), Move.parse("10C"))
    assert all("−220" in phrase_text(line.ending, NAMES, "en") for line in shown.lines)
    assert len({phrase_text(line.label, NAMES, "en") for line in shown.lines}) == 2


def test_every_theme_has_a_title():
    assert {f"theme.{theme}" for theme in Theme} == {
        key for key in catalogue("en") if key.startswith("theme.")
    }
