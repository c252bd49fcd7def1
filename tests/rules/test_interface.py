"""The public names, their text forms, and what they say to bad input."""

import dataclasses
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import tysiac
from tests.rules.helpers import refused, sweep, text
from tests.support import dealt
from tysiac import Card, Game, IllegalMove, Move, Rules, shuffled
from tysiac.cards import PACK, card_points
from tysiac.language import LANGUAGES, catalogue
from tysiac.language.words import refusal_text
from tysiac.moves import Kind
from tysiac.refusals import REASONS
from tysiac.rules import OPTIONS, declared_options
from tysiac.scoring import Cause


def test_the_rules_need_only_the_standard_library():
    source = str(Path(tysiac.__file__).parents[1])
    code = f"import sys; sys.path.append({source!r}); import tysiac; print(tysiac.Game().scores)"
    run = subprocess.run([sys.executable, "-IS", "-c", code], capture_output=True, check=True)
    assert run.stdout.strip() == b"(0, 0, 0)"


def test_the_pack():
    assert text(PACK[:7]) == "AH 10H KH QH JH 9H AD"
    assert [card.points for card in PACK[:6]] == [11, 10, 4, 3, 2, 0]
    assert (len(set(PACK)), card_points(PACK)) == (24, 120)


def test_shuffles_repeat_only_from_a_seed():
    assert shuffled(seed=7) == shuffled(seed=7) != shuffled(seed=8)
    assert shuffled(seed=0) == shuffled(seed=0)
    assert shuffled() != shuffled()
    assert sorted(shuffled()) == list(PACK)


@pytest.mark.parametrize(
    "written",
    [
        "bid 110",
        "pass",
        "dark",
        "look",
        "give 9S JC",
        "take 2",
        "discard JC 9S",
        "contract 120",
        "QH",
        "10D",
        "marriage QH",
        "redeal",
        "concede",
    ],
)
def test_a_move_and_its_text(written):
    assert str(Move.parse(written)) == written


@pytest.mark.parametrize(
    "junk", ["", "bid", "bid x", "bid -10", "give 9S", "8H", "pass 1", None, 7]
)
def test_what_is_not_a_move(junk):
    assert refused(dealt(), junk) == "unreadable"


@pytest.mark.parametrize(
    "parts",
    [("fold",), (Kind.PASS, (), 5), (Kind.BID, (), 110.0), (Kind.CARD, ("AH",)), (Kind.CARD,)],
)
def test_a_malformed_move_cannot_be_made(parts):
    with pytest.raises(ValueError, match="move"):
        Move(*parts)


def test_a_move_made_by_hand_is_the_move_that_its_text_names():
    game = dealt()
    assert refused(game, Move("pass")) == "must_open"
    assert Move("give", list(PACK[:2])) == Move.parse("give AH 10H")


def test_a_refusal_is_a_value_error_that_survives_pickling():
    refusal = pickle.loads(pickle.dumps(dealt().view(0).refusal("bid 90")))
    assert isinstance(refusal, ValueError)
    assert (refusal.reason, str(refusal)) == ("bid_too_low", "a bid must be at least 100")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Rules(target=700), "500, 1000, 1001"),
        (lambda: Rules(jump_bids="no"), "True, False"),
        (lambda: Rules(concede=False), "bomba"),
        (lambda: Rules(barrel_attempts=True), "0, 1, 2"),
        (lambda: Rules(jokers=2), "bid_step"),
        (lambda: Rules.preset("czech"), "standard, polish, russian"),
        (lambda: Game(dealer=3), "0 to 2"),
        (lambda: Game(scores=(0, 0)), "3 whole numbers"),
        (lambda: Game(scores=(0, 10**30, 0)), "-999999 to 999999"),
        (lambda: Game(names="Ola"), "3 strings"),
        (lambda: Game(names=("Ola", "Jan", "\ud83d")), "3 strings"),
        (lambda: Game().view(-1), "0 to 2"),
        (lambda: Game().deal(PACK[1:]), "missing AH"),
        (lambda: Game().deal([*PACK[:23], "AH"]), "AH more than once"),
        (lambda: Game().deal([*PACK[:23], "8S"]), "'8S' is not a card"),
        (lambda: Game().play("pass"), "no deal"),
        (lambda: dealt().deal(PACK), "finished first"),
        (lambda: Card("A", "X"), "X"),
    ],
)
def test_bad_input_names_its_cause(make, words):
    with pytest.raises(ValueError, match=words):
        make()


def test_rules_games_and_views_never_change():
    game = dealt()
    game.play("bid 100")
    assert game == dealt()
    assert len({game, dealt(), game.view(0), game.view(0)}) == 2
    for thing, field in ((game, "rules"), (game.rules, "target"), (game.view(0), "hand")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(thing, field, None)


def test_a_game_before_and_between_deals():
    game = Game()
    assert (game.rules, game.dealer, game.turn, game.legal_moves) == (Rules(), 0, None, ())
    assert (game.scores, game.winner, game.view(1).hand) == ((0, 0, 0), None, ())
    view = sweep().view(1)
    assert (view.dealer, view.scores, len(view.dealt[2])) == (0, (100, 0, 0), 7)
    assert "??" not in text(move for _, move in view.history)


def test_every_code_of_the_rules_has_its_message():
    keys = {f"refusal.{reason}" for reason in REASONS} | {f"score.{cause}" for cause in Cause}
    for name, values in OPTIONS.items():
        keys.add(f"option.label.{name}")
        keys |= {f"option.value.{name}.{v}" for v in values if not isinstance(v, bool)}
    keys |= {f"option.group.{option['group']}" for option in declared_options().values()}
    assert keys - catalogue("en").keys() == set()


@pytest.mark.parametrize(
    ("language", "words"),
    list(zip(LANGUAGES, ["A♠ or Q♠", "A♠ albo D♠", "Т♠ или Д♠", "Т♠ або Д♠"], strict=True)),
)
def test_a_refusal_names_cards_in_the_players_language(language, words):
    assert words in refusal_text(language, IllegalMove("head_trick", cards="AS QS", suit="S"))
