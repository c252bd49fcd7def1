"""When the contract's fate is settled, against brute force on the engine itself."""

import random

import pytest

from tests.support import dealt, play, swap_unseen
from tests.table.test_claim import turns, worlds
from tysiac import Rules
from tysiac.table.decided import is_decided, may_finish


def fates(game):
    if game.turn is None:
        return {game.deals[-1].result.outcome.made}
    return set().union(*(fates(game.play(move)) for move in game.legal_moves))


def test_a_decided_contract_ends_one_way_in_every_layout_and_line():
    decided = {True: [], False: []}
    for game in turns(range(60), (2,)):
        if may_finish(game.view(game.turn)):
            (fate,) = fates(game)
            decided[fate].append(game)
    for fate, games in decided.items():
        assert games
        for game in games[:6]:
            assert set().union(*map(fates, worlds(game))) == {fate}


def test_unseen_cards_do_not_change_the_offer():
    rng, offers = random.Random(2), []
    for game in turns(range(40, 50), range(2, 8)):
        if other := swap_unseen(game, game.turn, rng, tries=3):
            offers.append(may_finish(game.view(game.turn)))
            assert may_finish(other.view(game.turn)) == offers[-1]
    assert set(offers) == {True, False}


def lost_tricks(moves, **options):
    """Seat 0 plays for 100 with no marriage, and seat 1 holds half of each that is left."""
    hands = "JS 9S JC 9C JH 9H KD", "AS 10S AC KH AD QD QC", "KS 10C KC QS AH 10H 10D"
    game = dealt(*hands, "QH JD 9D", rules=Rules(**options))
    return play(game, f"bid 100, pass, pass, give JD 9D, contract 100, {moves}")


def test_a_marriage_that_the_bidder_might_hold_keeps_it_open_for_those_who_cannot_tell():
    game = lost_tricks("JS, AS, KS, AC, 10C, JC")  # Only 80 points are left.
    assert [is_decided(game.view(seat)) for seat in range(3)] == [True, True, False]


def test_a_contract_stays_open_while_the_cards_left_could_make_it():
    assert not is_decided(lost_tricks("JS, AS, KS").view(0))


@pytest.mark.parametrize(("moves", "decided"), [("", False), ("AH, 9H", True)])
def test_nothing_is_decided_while_a_redeal_may_be_asked_for(moves, decided):
    rules = Rules(first_lead_marriage=True, four_nines="after_gifts")
    game = dealt("KH QH AS 10S KS QS JS", "AH", "9H", "AD JD JC", rules=rules)
    game = play(game, f"bid 100, pass, pass, give JD JC, contract 100, marriage KH, {moves}")
    assert is_decided(game.view(0)) is decided


@pytest.mark.parametrize("rounded", [False, True])
def test_points_that_round_up_to_the_contract_decide_it_where_the_rules_say_so(rounded):
    hands = "KH QH AC AS 10S KS QS", "AH KC", "9H 9C"
    game = dealt(*hands, "AD JD JC", rules=Rules(round_bidder=rounded))
    game = play(game, "bid 100, pass, pass, give AD JD, contract 120, AC, KC, 9C, marriage KH")
    assert game.view(0).points[0] == 115
    assert is_decided(game.view(0)) is rounded
