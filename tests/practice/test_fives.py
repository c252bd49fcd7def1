"""The deals that follow from a seed, and the streak."""

from datetime import date

import pytest

from tysiac import Rules
from tysiac.formats.progress import DEALS_IN_FIVE, rules_for_five
from tysiac.moves import REDEAL
from tysiac.practice import fives
from tysiac.practice.daily import streaks

NUMBERS = range(1, DEALS_IN_FIVE + 1)


def test_a_days_cards_and_opponents_never_change():
    deal = fives.dealt("2027-01-15.russian", Rules.preset("russian"), 2).deals[0]
    cards = "AH JH KD QD 10C 9C JS KH 9H JD AC QC 10S QS 10H QH AD 10D JC AS 9S 9D KS KC"
    assert " ".join(map(str, deal.cards)) == cards
    assert fives.opponents_seed("2027-01-15.russian", 2) == 1436360200


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_player_gets_each_seat_and_never_sits_out(players):
    deals = [fives.dealt("seed", Rules(players=players), n).deals[0] for n in NUMBERS]
    places = [deal.active.index(fives.SEAT) for deal in deals]
    assert (places[0], set(places)) == (0, set(range(min(players, 3))))


def test_no_deal_can_be_thrown_in_as_it_is_dealt():
    rules = Rules.preset("russian", four_jacks=True, musik_two_nines=True, weak_hand=18)
    for seed in range(300):
        deal = fives.dealt(str(seed), rules, 1).deals[0]
        for _ in range(3):
            assert REDEAL not in deal.legal_moves
            deal = deal.play(deal.legal_moves[0])
        assert REDEAL not in deal.legal_moves


def test_a_golden_round_is_left_out():
    rules = rules_for_five(Rules(golden_round=True))
    assert not fives.dealt("seed", rules, 1).deals[0].golden


@pytest.mark.parametrize(
    ("days", "expected"),
    [((), (0, 0)), ((10,), (1, 1)), ((8, 9), (2, 2)), ((1, 2, 3, 8), (0, 3)), ((1, 2, 10), (1, 2))],
)
def test_a_streak_lasts_through_the_day_after_it(days, expected):
    assert streaks({date(2027, 1, day) for day in days}, date(2027, 1, 10)) == expected
