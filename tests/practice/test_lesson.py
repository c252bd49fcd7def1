"""The guided deal on the real engine, and what its notes say of it in each language."""

import random
import re

import pytest

from tysiac import Game, Move
from tysiac.cards import Rank, card_points
from tysiac.language import LANGUAGES, translate
from tysiac.practice import lesson

STEPS = {step.note: step for step in lesson.STEPS}
# How the words begin: for the ranks from ace to nine, and for hearts, diamonds, clubs and spades.
WORDS = {
    "en": (r"aces?\b ten\b king queen jack nine", "heart diamond club spade"),
    "pl": (r"as(a|em|ami)?\b dziesiąt król dam[aąę]\b walet dziewiąt", "kier karo trefl pik"),
    "ru": ("туз десят корол дам валет девят", "черв буб треф пик"),
    "uk": ("туз десят корол дам валет дев’ят", "чирв буб треф пік"),
}


def after(moves):
    game = Game(lesson.RULES, dealer=lesson.DEALER).deal(lesson.CARDS)
    for move in lesson.SCRIPT[:moves]:
        game = game.play(move if game.turn == 0 else lesson.choose(game.view(game.turn)))
    return game


def at(note):
    return after(STEPS[note].made).view(0)


def asked(note):
    return Move.parse(STEPS[note].move)


def once(found):
    return list(dict.fromkeys(found))


def named(text, beginnings, names):
    words = dict(zip(beginnings.split(), names, strict=True))
    said = re.findall(r"[\w’]+", text.lower())
    return once(name for word in said for start, name in words.items() if re.match(start, word))


def read(language, key):
    """The figures, ranks and suits that a message names, each in the order of first mention."""
    text, (ranks, suits) = translate(language, f"lesson.{key}"), WORDS[language]
    figures = once(map(int, re.findall(r"\d+", text)))
    return figures, named(text, ranks, ["A", "10", "K", "Q", "J", "9"]), named(text, suits, "HDCS")


def says(*figures, cards=(), ranks=None, suits=None):
    ranks = [card.rank for card in cards] if ranks is None else ranks
    suits = [card.suit for card in cards] if suits is None else suits
    return once(figures), once(map(str, ranks)), once(map(str, suits))


def truths(language):
    """What each message must name, worked out from the deal where it is shown."""
    end, rules = after(len(lesson.SCRIPT)), lesson.RULES
    points, marriage = end.view(0).points, asked("declare").card
    worth = at("trumps").points[0] - at("declare").points[0]
    couple = [card for card in at("couple").hand if str(card) in STEPS["couple"].cards]
    ace, ten, king = (asked(note).card for note in ("lead", "ten", "trump"))
    _, beater, _ = (card for _, card in at("kept").tricks[-1].plays)
    led = at("trump").trick[0][1]
    bid = [at("contract").bid] * (language == "pl")
    return {
        "welcome": says(rules.target),
        "ranks": says(ranks=[Rank.TEN, Rank.KING]),
        "step.couple": says(worth, cards=sorted(couple, key=lambda card: card == marriage)),
        "step.open": says(asked("open").number),
        "step.raise": says(at("raise").bid, asked("raise").number, ranks=[Rank.ACE]),
        "step.musik": says(),
        "step.give": says(cards=asked("give").cards),
        "step.contract": says(*bid, asked("contract").number),
        "step.lead": says(cards=[ace]),
        "step.ten": says(at("ten").points[0], cards=[ace, ten]),
        "step.declare": says(at("declare").points[0], cards=[marriage]),
        "step.trumps": says(worth, suits=[at("trumps").trumps]),
        "step.kept": says(worth, cards=[beater, marriage]),
        "step.head": says(cards=[asked("head").card]),
        "step.draw": says(cards=[asked("draw").card]),
        "step.made": says(at("made").points[0], cards=[asked("made").card]),
        "step.trump": says(ranks=[king.rank, led.rank], suits=[led.suit, king.suit]),
        "scored.bidder": says(points[0] - worth, worth, points[0], end.scores[0]),
        "scored.defenders": says(points[1], end.scores[1], ranks=[rules.rounding]),
        "scored.onward": says(rules.target, rules.barrel),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_note_names_the_figures_and_cards_of_the_deal_where_it_is_shown(language):
    true = truths(language)
    assert {key: read(language, key) for key in true} == true
    assert [key for key in true if key.startswith("step.")] == [f"step.{note}" for note in STEPS]


def test_the_script_is_played_and_a_note_asks_for_each_of_the_learners_moves_but_the_last():
    history = after(len(lesson.SCRIPT)).view(0).history
    assert tuple(str(move) for _, move in history) == lesson.SCRIPT
    own = [(made, str(move)) for made, (seat, move) in enumerate(history) if seat == 0]
    assert [(step.made, step.move) for step in lesson.STEPS if step.move] == own[:-1]


def test_the_notes_on_the_auction_are_true():
    assert "pass" not in map(str, at("open").legal_moves)
    assert at("raise").passed.count(True) == 1
    assert [card.rank for card in at("raise").hand].count(Rank.ACE) == 2
    assert at("musik").bidder == 0
    assert set(map(str, at("musik").musik)) == set(STEPS["musik"].cards)


def held_against(note):
    """The opponents' cards in the suit that a note has the learner lead."""
    _, *hands = after(STEPS[note].made).deals[0].hands
    return [card for hand in hands for card in hand if card.suit is asked(note).card.suit]


@pytest.mark.parametrize("note", ["lead", "ten", "draw"])
def test_a_card_that_a_note_calls_the_highest_is(note):
    most = max(card_points([card]) for card in held_against(note))
    assert card_points([asked(note).card]) > most


def test_the_notes_on_trumps_and_the_contract_are_true():
    assert at("kept").tricks[-1].winner != 0
    assert at("kept").points[0] == at("trumps").points[0]
    assert [card.suit for card in held_against("draw")] == [at("draw").trumps]
    made = at("made")
    assert at("draw").points[0] < made.contract <= made.points[0]
    assert [card.suit for card in made.hand].count(made.trumps) == 1


@pytest.mark.parametrize("note", ["head", "trump"])
def test_the_rules_themselves_force_heading_and_trumping(note):
    assert len(at(note).hand) > 1
    assert at(note).legal_moves == (asked(note),)


@pytest.mark.parametrize("seed", range(20))
def test_the_opponents_finish_a_deal_that_leaves_the_script(seed):
    chance = random.Random(seed)
    game = after(seed)
    while game.turn is not None:
        view = game.view(game.turn)
        game = game.play(chance.choice(view.legal_moves) if game.turn == 0 else lesson.choose(view))
    assert len(game.results) == 1
