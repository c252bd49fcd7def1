"""Positions whose answers are proved here, and which the searching players must find."""

from itertools import combinations, permutations

import numpy as np
import pytest

from tests.bots.search.proofs import every_layout, sure_moves
from tests.support import dealt, play
from tysiac import Move, Rules
from tysiac.bots import Bot
from tysiac.bots.baselines.sampler.player import Sampler
from tysiac.bots.baselines.sampler.questions import BatchSolver, first_lead
from tysiac.bots.kernels import mask_of
from tysiac.cards import PACK

PLAYERS = {"master": Bot("master", seed=1), "sampler": Sampler(seed=1)}

# Each is the three hands, the moves so far, and the only moves that are sure to succeed.
ENDINGS = {
    "cash two tens before declaring": (
        "10H AD 10D KD KC QC JC / KH QH JH 9H 9D 10C AS / QD JD AC 9C KS QS 9S",
        "bid 100, pass, pass, give 10S JS, contract 120, KD, 9D, JD, AD, 10S, QD, AH, 9H, 9C",
        "10H, 10D",
    ),
    "cash a ten before declaring": (
        "AH 10H QD 9D AS KS QS / KH AD KD JD AC QC JC / 9H 10D 10C KC 10S JS 9S",
        """bid 100, pass, pass, give 9C 9D, contract 100, AS, JC, 9S, AH, KH, 9H, QH, JD, KC,
        JH, QC, 10C""",
        "10H",
    ),
    "feed the partner a ten": (
        "AH 10H KH 9H AD AS QS / QH JH 10D 9D QC JS 9S / KD 10C KC JC 9C 10S KS",
        """bid 100, pass, pass, give QS QD, contract 100, AH, JH, KC, 10H, QH, KD, KH, JS, QD,
        AS, 9S, KS, 9H, QS, 10S, AD, 9D, 9C, JD, 10D""",
        "10C",
    ),
    "feed the partner an ace": (
        "AH QH JH 10D AC KC QC / JD 10C JC 9C 10S KS QS / 9H AD KD QD 9D AS 9S",
        """bid 100, pass, bid 110, bid 120, bid 130, bid 140, bid 150, pass, give KH 10H,
        contract 150, AD, 10D, JD, 9D, QC, 9C, AS, KC, QS, marriage QD, JH, 10C, 9S, AH, KS,
        10H, 9H, KH, 10S, JS""",
        "AC",
    ),
    "keep the marriage as bidder": (
        "KH QH KD QD 9D AS QS / JH 10D 10C 9C KS JS 9S / AH 10H 9H AD KC QC 10S",
        """bid 100, pass, bid 110, bid 120, pass, give QS JC, contract 120, 9D, 10D, AD,
        10H, QH, JH, AH, KH, JS, 9H""",
        "JD",
    ),
    "keep the marriage as a defender": (
        "10H QH 9H JD KS QS 9S / KH JH QD 10C KC QC 9C / AH AD 10D KD 9D AS 10S",
        """bid 100, bid 110, bid 120, pass, pass, give JC AH, contract 120, KD, JD, QD,
        9D, 9H, KH, 10D, JC, JH, 10S, 9S, 9C, AD""",
        "10H, QH",
    ),
    "declare to take the trumps away": (
        "AH 10H AD KD QD 10S JS / JH 9H KC QC JC AS 9S / KH QH 10D JD AC 10C KS",
        """bid 100, pass, bid 110, bid 120, bid 130, bid 140, pass, give JS 9C, contract 140,
        AD, JS, JD, AH, JH, KH, 10H, 9H, QH, marriage KD, 9S, 10D, KS, 10S, AS""",
        "marriage KC, marriage QC",
    ),
}


@pytest.fixture(params=PLAYERS)
def player(request):
    return PLAYERS[request.param]


def moves_in(text):
    return {Move.parse(move) for move in text.split(",")}


def ending(name):
    hands, moves, answers = ENDINGS[name]
    game = play(dealt(*hands.split("/")), moves)
    return game, game.view(game.turn), moves_in(answers)


@pytest.mark.parametrize("name", ENDINGS)
def test_only_the_answer_succeeds_in_every_layout_against_any_play(name):
    game, view, answers = ending(name)
    layouts = every_layout(view)
    assert game.deals[-1].hands in [deal.hands for deal in layouts]
    assert sure_moves(layouts, view.seat) == answers < set(view.legal_moves)


@pytest.mark.parametrize("name", ENDINGS)
def test_the_answer_is_found(name, player):
    _, view, answers = ending(name)
    assert player.choose(view) in answers


def open_card_chances(view, gifts, target):
    """For each pair of gifts, the share of all 3,432 layouts in which open cards make `target`."""
    unseen = sorted(set(PACK) - set(view.hand))
    left = np.array([mask_of(cards) for cards in combinations(unseen, 7)])
    layouts = np.stack([np.full_like(left, mask_of(view.hand)), left, mask_of(unseen) - left], 1)
    changes = np.array([[mask_of(pair), mask_of(pair[:1]), mask_of(pair[1:])] for pair in gifts])
    question = first_lead(view.rules, layouts[:, None] ^ changes, bidder=0)
    return BatchSolver(view.rules).reaches(question, target).mean(axis=0)


def won_auction(hand, musik, bid=100, **options):
    game = play(dealt(hand, "", "", musik, rules=Rules(**options)), f"bid {bid}, pass, pass")
    return game.view(0)


def test_the_gifts_keep_a_marriage_though_its_cards_are_the_poorest(player):
    view = won_auction("AD 10D 10C 10S KH QH KS", "AS KC KD", bid=150)
    chosen = player.choose(view)
    broken = [move.cards for move in view.legal_moves if {"KH", "QH"} & set(map(str, move.cards))]
    assert not open_card_chances(view, broken, 150).any()
    assert open_card_chances(view, [chosen.cards], 150) > 0.99


@pytest.mark.parametrize(
    ("way_out", "options"), [("concede", {"concede": "bomba"}), ("redeal", {"poor_musik": 5})]
)
def test_a_contract_lost_in_every_layout_is_given_up_for_nothing(player, way_out, options):
    view = won_auction("QH JH QD JD QC JC QS", "9H 9D 9C", **options)
    assert not open_card_chances(view, list(permutations(view.hand, 2)), 100).any()
    assert str(player.choose(view)) == way_out


def test_a_contract_made_in_every_layout_is_never_given_up(player):
    view = won_auction("AH 10H KH QH JH AS AD", "9H 9D 9C", concede="bomba", poor_musik=5)
    assert moves_in("concede, redeal") < set(view.legal_moves)
    chosen = player.choose(view)
    assert chosen.kind == "give"
    assert open_card_chances(view, [chosen.cards], 100) == 1


def test_a_hand_that_must_take_every_trick_names_all_it_takes(player):
    game = dealt("AH 10H KH QH JH AS AD", "", "", "9H 9D 9C")
    game, gifts = play(game, "bid 100, pass, pass"), Move.parse("give 9D 9C")
    assert open_card_chances(game.view(0), [gifts.cards], 220) == 1
    assert str(player.choose(game.play(gifts).view(0))) == "contract 220"


def test_four_nines_and_nothing_else_ask_for_a_redeal(player):
    view = dealt("9H 9D 9C 9S JH JD JC").view(0)  # The other choice is a forced bid of 100.
    assert str(player.choose(view)) == "redeal"


def test_a_player_about_to_go_out_is_outbid_when_that_is_sure_to_win(player):
    """An ace and then the heart marriage make 111 whatever the musik. A pass may lose the game."""
    game = dealt("", "", "AH KH QH 9D JD 9C 9S", "JH JC JS", scores=(900, 300, 890))
    game = play(game, "bid 100, pass")
    call = player.choose(game.view(2))
    assert call.kind == "bid"
    won = play(game, "bid 110, pass").view(2)
    assert open_card_chances(won, [Move.parse("give 9C 9S").cards], 110) == 1


def test_master_outbids_a_player_about_to_go_out_on_a_hand_that_it_would_pass():
    """Too many layouts to list. With so little here, the bidder usually holds enough to win."""

    def last_to_speak(scores):
        game = dealt("", "", "JH 9H JD 9D JC 9C JS", scores=scores)
        return play(game, "bid 100, pass").view(2)

    assert str(PLAYERS["master"].choose(last_to_speak((0, 0, 0)))) == "pass"
    assert PLAYERS["master"].choose(last_to_speak((900, 300, 790))).kind == "bid"
