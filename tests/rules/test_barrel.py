"""The barrel: holding, attempts, knocking off and resets, and the order in which they apply."""

import pytest

from tests.rules.helpers import RUSSIAN, concede, score, totals
from tysiac import Rules
from tysiac.scoring import Standing

RESETS = Rules.preset("russian", barrel_resets=True)
QUIET = {"points": (10, 100, 10), "bidder": 1}


@pytest.mark.parametrize(
    ("before", "contract", "after", "winner"),
    [(845, 155, 880, None), (880, 100, 880, None), (880, 120, 1000, 0), (700, 100, 800, None)],
)
def test_the_barrel_holds(before, contract, after, winner):
    result = score(RUSSIAN, (before, 0, 0), (contract, 10, 10), contract=contract)
    assert (totals(result)[0], result.winner) == (after, winner)


def test_a_thousand_does_not_leave_the_barrel_in_a_game_to_1001():
    result = score(Rules.preset("russian", target=1001), (880, 0, 0), (120, 5, 5), contract=120)
    assert (totals(result)[0], result.winner) == (880, None)


def test_three_deals_without_a_win_and_a_new_count_on_return():
    standings, seen = (880, 0, 0), []
    for _ in range(3):
        standings = score(RUSSIAN, standings, **QUIET).standings
        seen.append((standings[0].total, standings[0].attempts))
    assert seen == [(880, 1), (880, 2), (760, 0)]
    assert score(RUSSIAN, standings, (120, 5, 5), contract=120).standings[0] == Standing(880)


def test_a_fall_is_to_120_below_the_start_from_anywhere_on_the_barrel():
    assert totals(score(Rules(barrel_attempts=1), (950, 0, 0), **QUIET))[0] == 680


def test_unlimited_attempts():
    assert score(Rules(), (850, 0, 0), **QUIET).standings[0] == Standing(850)


def test_a_conceded_deal_uses_an_attempt_but_sitting_out_does_not():
    assert concede(RUSSIAN, (0, 880, 0)).standings[1].attempts == 1
    rules = Rules.preset("russian", players=4)
    assert score(rules, (0, 0, 0, 880), (100, 10, 10, 20), sitter=3).standings[3] == Standing(880)


def test_the_last_attempt_may_win_and_nobody_falls_after_the_end():
    last = Standing(880, attempts=2)
    result = score(RUSSIAN, (last, last, 0), (120, 10, 10), contract=120)
    assert (result.winner, totals(result)) == (0, (1000, 880, 10))


def test_an_arrival_knocks_off_those_who_were_there():
    assert totals(score(RUSSIAN, (880, 800, 875), **QUIET)) == (760, 880, 880)
    friendly = Rules.preset("russian", barrel_knock_off=False)
    assert totals(score(friendly, (880, 800, 0), **QUIET)) == (880, 880, 10)


def test_an_arrival_knocks_off_the_dealer_who_sits_out():
    rules = Rules.preset("russian", players=4)
    assert totals(score(rules, (800, 0, 0, 880), (100, 10, 10, 20), sitter=3))[3] == 760


def test_one_who_has_just_left_the_barrel_does_not_fall_again():
    result = score(RESETS, (880, Standing(880, attempts=2), 870), (90, 10, 20))
    assert result.standings == (Standing(780, falls=1), Standing(760, falls=1), Standing(880))


@pytest.mark.parametrize(
    ("attempts", "other", "deal"),
    [(2, 0, QUIET), (0, 800, QUIET), (0, 0, {"points": (90, 20, 10)})],
    ids=["out of attempts", "knocked off", "by a minus"],
)
def test_the_third_fall_resets_the_total_and_the_count(attempts, other, deal):
    before = (Standing(880, attempts=attempts, falls=2), other, 0)
    assert score(RESETS, before, **deal).standings[0] == Standing(0)
    assert totals(score(RUSSIAN, before, **deal))[0] >= 760


def test_without_a_last_stretch_the_barrel_options_do_nothing():
    rules = Rules.preset("russian", last_stretch=0, barrel_attempts=1, barrel_resets=True)
    result = score(rules, (900, 800, 950), **QUIET)
    assert result.standings == (Standing(910), Standing(900), Standing(960))
