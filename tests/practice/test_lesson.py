"""The guided deal on the real engine, and what its notes say of it in each language."""

import random
import re

import pytest

from tysiac import Move
from tysiac.cards import Rank, card_points
from tysiac.language import LANGUAGES, translate
from tysiac.practice import lesson
from tysiac.rules import PRESETS, Rules

STANDARD = Rules()
STEPS = {step.note: step for step in lesson.steps(STANDARD)}
# Between them, these need every variant of a note.
FAMILIES = {
    **{name: Rules.preset(name) for name in PRESETS},
    "family": Rules(forced_opening=False, trumping="never", target=500, rounding=5),
}
# How the words begin: for the ranks from ace to nine, and for hearts, diamonds, clubs and spades.
WORDS = {
    "en": (r"aces?\b ten\b king queen jack nine", "heart diamond club spade"),
    "pl": (r"as(a|em|ami)?\b dziesiąt król dam[aąę]\b walet dziewiąt", "kier karo trefl pik"),
    "ru": ("туз десят корол дам валет девят", "черв буб треф пик"),
    "uk": ("туз десят корол дам валет дев’ят", "чирв буб треф пік"),
}


def after(moves, rules=STANDARD):
    game = lesson.game_under(rules).deal(lesson.CARDS)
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


def read(language, key, rules):
    """The figures, ranks and suits that a message names, each in the order of first mention."""
    numbers = {"target": rules.target, "step": rules.bid_step, "rounding": rules.rounding}
    text, (ranks, suits) = translate(language, f"lesson.{key}", **numbers), WORDS[language]
    figures = once(map(int, re.findall(r"\d+", text)))
    return figures, named(text, ranks, ["A", "10", "K", "Q", "J", "9"]), named(text, suits, "HDCS")


def says(*figures, cards=(), ranks=None, suits=None):
    ranks = [card.rank for card in cards] if ranks is None else ranks
    suits = [card.suit for card in cards] if suits is None else suits
    return once(figures), once(map(str, ranks)), once(map(str, suits))


def truths(language, rules):
    """What each message must name, worked out from the deal where it is shown."""
    end = after(len(lesson.SCRIPT), rules)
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
        "step.raise": says(
            at("raise").bid, rules.bid_step, asked("raise").number, ranks=[Rank.ACE]
        ),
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
        "scored.defenders": says(rules.rounding, points[1], end.scores[1]),
        "scored.onward": says(rules.target),
    }


@pytest.mark.parametrize("rules", FAMILIES.values(), ids=FAMILIES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_note_names_the_figures_and_cards_of_the_deal_where_it_is_shown(language, rules):
    true = truths(language, rules)
    shown = {f"step.{note}": f"step.{step.note}" for note, step in notes(rules).items()}
    assert {key: read(language, shown.get(key, key), rules) for key in true} == true
    assert [key for key in true if key.startswith("step.")] == list(shown)


def notes(rules):
    """The steps under these rules, by their names in the standard game."""
    return dict(zip(STEPS, lesson.steps(rules), strict=True))


@pytest.mark.parametrize("rules", FAMILIES.values(), ids=FAMILIES)
def test_the_script_is_played_and_a_note_asks_for_each_of_the_learners_moves_but_the_last(rules):
    game = after(len(lesson.SCRIPT), rules)
    history = game.view(0).history
    assert (game.rules, tuple(str(move) for _, move in history)) == (rules, lesson.SCRIPT)
    own = [(made, str(move)) for made, (seat, move) in enumerate(history) if seat == 0]
    assert [(step.made, step.move) for step in lesson.steps(rules) if step.move] == own[:-1]


@pytest.mark.parametrize("rules", FAMILIES.values(), ids=FAMILIES)
def test_a_note_states_a_duty_just_where_the_rules_in_force_have_it(rules):
    def says_so(note, words):
        return words in translate("en", f"lesson.step.{notes(rules)[note].note}")

    def legal(note):
        return [str(move) for move in after(STEPS[note].made, rules).legal_moves]

    assert says_so("open", "must open") == ("pass" not in legal("open"))
    assert says_so("head", "must head") == (legal("head") == ["AS"])
    assert says_so("declare", "Having won a trick") == ("marriage QH" not in legal("lead"))
    assert says_so("trump", "may play any card") == (legal("trump") != ["KH"])
    assert says_so("trump", "if that wins") == (rules.trumping == "to_win")
    assert after(STEPS["musik"].made, rules).view(1).musik


@pytest.mark.parametrize(
    ("own", "played"),
    [
        (Rules.preset("polish", players=4), Rules.preset("polish")),
        (Rules.preset("russian", jump_bids=False, target=500), Rules.preset("russian", target=500)),
        (Rules.preset("ukrainian", golden_round=True), Rules.preset("ukrainian")),
        (Rules(dark_bid=True, players=2), STANDARD),
    ],
)
def test_rules_that_forbid_the_script_give_way_to_their_nearest_preset(own, played):
    assert lesson.game_under(own).rules == played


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
