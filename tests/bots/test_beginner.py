"""The beginner's rules of thumb."""

import pytest

from tests.support import dealt, play, positions
from tysiac import Game, Rules, shuffled
from tysiac.bots import Bot
from tysiac.rules import PRESETS
from tysiac.tricks import winning

BEGINNER = Bot("beginner", seed=1)


def test_it_gives_up_an_ace_only_to_head_a_trick_or_when_it_must():
    tempted = 0
    for game in (game for seed in range(40) for game in positions(seed)):
        cards = [card for move in game.legal_moves for card in move.cards]
        if {card.rank == "A" for card in cards} != {True, False}:
            continue
        view = game.view(game.turn)
        aces = [card for card in BEGINNER.choose(view).cards if card.rank == "A"]
        if aces:
            assert view.phase == "play"
            assert winning([*view.trick, (view.seat, aces[0])], view.trumps)[0] == view.seat
        tempted += 1
    assert tempted > 300


@pytest.mark.parametrize(
    ("hand", "call"), [("AH 10H KH QH AS 9D 9C", "bid 110"), ("KH JH QD 9D JC 9C 10S", "pass")]
)
def test_it_bids_on_a_good_hand_and_passes_a_poor_one(hand, call):
    view = play(dealt("", hand), "bid 100").view(1)
    assert {str(Bot("beginner", seed).choose(view)) for seed in range(20)} == {call}


def test_it_bids_more_boldly_in_the_last_stretch():
    def bids(total):
        games = (Game(dealer=2, scores=(0, total, 0)).deal(shuffled(seed)) for seed in range(100))
        return sum(BEGINNER.choose(game.play("bid 100").view(1)).kind == "bid" for game in games)

    assert bids(800) > bids(0) + 10


def test_on_a_barrel_that_holds_it_names_enough_to_go_out():
    game = dealt(
        "AH 10H AD 10D AC 10C 9S",
        "",
        "",
        "AS JS 9C",
        rules=Rules.preset("russian"),
        scores=(880, 0, 0),
    )
    view = play(game, "bid 100, pass, pass, give 9S 9C").view(0)
    assert str(BEGINNER.choose(view)) == "contract 120"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_beginners_finish_a_whole_game(preset, players):
    game = Game(Rules.preset(preset, players=players))
    while game.winner is None and len(game.deals) < 200:
        game = game.deal(shuffled(len(game.deals)))
        while game.turn is not None:
            game = game.play(BEGINNER.choose(game.view(game.turn)))
    assert game.winner is not None
