"""The house rules of rounding, bolts, fines, the barrel, the golden round and the sitter."""

import pytest

from tests.rules.helpers import RUSSIAN, causes, concede, finish, score, sweep, totals
from tests.support import deck
from tysiac import Card, Game, Rules
from tysiac.scoring import Standing, points_needed, rounded, sitter_points

WIPE = Rules(golden_round=True, golden_wipe=True)
LAST_GOLDEN = {"contract": 120, "golden": True, "last_golden": True}


@pytest.mark.parametrize(
    ("options", "taken", "change"),
    [
        ({}, 114, -120),
        ({}, 115, 120),
        ({"five_rounds_down": True}, 115, -120),
        ({"five_rounds_down": True}, 116, 120),
        ({"rounding": 5}, 117, -120),
        ({"rounding": 5, "five_rounds_down": True}, 118, 120),
    ],
)
def test_the_bidder_is_rounded(options, taken, change):
    result = score(Rules(round_bidder=True, **options), (0, 0, 0), (taken, 2, 2), contract=120)
    assert (totals(result)[0], result.outcome.made) == (change, change > 0)


@pytest.mark.parametrize("rounding", [5, 10])
@pytest.mark.parametrize("down", [True, False])
def test_the_points_needed_are_the_least_that_round_to_the_contract(rounding, down):
    rules = Rules(round_bidder=True, bid_step=5, rounding=rounding, five_rounds_down=down)
    for contract in range(100, 401, 5):
        needed = points_needed(rules, contract)
        assert rounded(rules, needed - 1) < contract <= rounded(rules, needed)
        for taken in (needed - 1, needed):
            made = score(rules, (0, 0, 0), (taken, 2, 2), contract=contract).outcome.made
            assert made == (taken == needed)


def test_a_contract_made_by_rounding_wins_ahead_of_a_higher_defender():
    assert score(Rules(round_bidder=True), (900, 790, 0), (95, 230, 0)).winner == 0


@pytest.mark.parametrize(("taken", "scored"), [(5, 0), (6, 10), (45, 40)])
def test_five_rounds_down(taken, scored):
    assert totals(score(Rules(five_rounds_down=True), (0, 0, 0), (100, taken, 9)))[1] == scored


def test_a_fine_of_100():
    rules = Rules.preset("russian", fine=100, concede_fine=True)
    assert totals(score(rules, (0, Standing(bolts=2), 0), (110, 0, 10)))[1] == -100
    assert totals(concede(rules, (Standing(concessions=2), 0, 0)))[0] == -200
    assert totals(score(rules, (800, 880, 0), (110, 5, 5))) == (880, 780, 5)


@pytest.mark.parametrize(("bolt_for", "bolts"), [("no_trick", 0), ("no_points", 1)])
def test_a_trick_of_three_nines(bolt_for, bolts):
    rules = Rules(bolts="total", bolt_for=bolt_for)
    result = score(rules, (0, 0, 0), (118, 0, 2), tricks=(6, 1, 1))
    assert [each.bolts for each in result.standings] == [0, bolts, 0]


def test_it_is_points_that_clear_bolts_in_a_row():
    rules, before = Rules(bolts="in_a_row", bolt_for="no_points"), [Standing(bolts=1)] * 3
    result = score(rules, before, (118, 0, 2), tricks=(6, 1, 1))
    assert [each.bolts for each in result.standings] == [0, 2, 0]


@pytest.mark.parametrize(
    ("bidder_bolts", "before", "after"),
    [
        (False, Standing(0), Standing(-100)),
        (True, Standing(0), Standing(-100, bolts=1)),
        (True, Standing(0, bolts=2), Standing(-220)),
        (True, Standing(900), Standing(800)),
    ],
)
def test_a_bidder_with_no_trick(bidder_bolts, before, after):
    rules = Rules(bolts="total", bidder_bolts=bidder_bolts)
    assert score(rules, (before, 0, 0), (0, 60, 60)).standings[0] == after


@pytest.mark.parametrize("doubled", ["golden", "dark"])
@pytest.mark.parametrize(
    ("held", "after"), [(0, Standing(bolts=2)), (1, Standing(-120)), (2, Standing(-120))]
)
def test_a_double_bolt(doubled, held, after):
    rules = Rules(bolts="total", double_bolts=True, golden_round=True, dark_bid=True)
    before = (0, Standing(bolts=held), 0)
    result = score(rules, before, (110, 0, 10), **{doubled: True})
    assert (result.standings[1], causes(result, 1).count("double_bolt")) == (after, 1)
    assert score(rules, before, (110, 0, 10)).standings[1].bolts == (held + 1) % 3


def test_minus_555_may_be_spared():
    before, taken = (-455, 500, 0), (50, 55, 15)
    assert totals(score(RUSSIAN, before, taken))[:2] == (0, 0)
    spared = Rules.preset("russian", reset_minus_555=False)
    assert totals(score(spared, before, taken))[:2] == (-555, 0)


@pytest.mark.parametrize(("fine", "last"), [(120, 760), (100, 780)])
def test_free_misses_on_the_barrel_use_attempts(fine, last):
    rules = Rules.preset("russian", barrel_free_misses=True, fine=fine)
    standings, seen = (880, 0, 0), []
    for _ in range(3):
        result = score(rules, standings, (100, 10, 10), contract=120)
        standings = result.standings
        seen.append(standings[0].total)
    assert (seen, causes(result, 0)) == ([880, 880, last], ["missed", "free_miss", "fell"])
    assert totals(score(rules, standings, (100, 10, 10), contract=120))[0] == last - 120


def test_a_miss_is_not_free_with_unlimited_attempts():
    assert totals(score(Rules(barrel_free_misses=True), (900, 0, 0), (90, 20, 10)))[0] == 800


def test_only_contracts_may_use_attempts():
    rules, standings = Rules.preset("russian", barrel_counts="contracts"), (880, 0, 0)
    for _ in range(5):
        standings = score(rules, standings, (10, 100, 10), bidder=1).standings
    assert standings[0] == Standing(880)
    assert score(rules, standings, (100, 10, 10)).standings[0] == Standing(880, attempts=1)


def golden_round(rules, first_made):
    """The games after each golden deal, where every bidder but perhaps the first goes down."""
    game = sweep(rules, contract=120) if first_made else Game(rules)
    while len(game.deals) < rules.players:
        game = finish(game.deal(deck("9H 9D 9C JH JD JC QH", players=rules.players)))
        assert not game.results[-1].outcome.made
        yield game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_golden_round_with_no_contract_made_is_wiped_after_its_last_deal(players):
    *earlier, last = golden_round(Rules(**WIPE.options() | {"players": players}), first_made=False)
    assert all(any(game.scores) for game in earlier)
    assert last.scores == (0,) * players
    assert any(finish(last.deal(deck(players=players))).scores)


def test_one_contract_made_earlier_saves_the_golden_round():
    *_, kept = golden_round(WIPE, first_made=True)
    *_, plain = golden_round(Rules(golden_round=True), first_made=True)
    assert kept.standings == plain.standings
    assert any(kept.scores)


def test_the_wipe_comes_last_and_clears_only_attempts():
    rules = Rules.preset("russian", golden_round=True, golden_wipe=True, barrel_resets=True)
    before = (880, Standing(880, attempts=1, falls=1), Standing(50, bolts=1))
    result = score(rules, before, (100, 20, 0), **LAST_GOLDEN)
    assert result.standings == (Standing(falls=1), Standing(falls=1), Standing(bolts=2))
    assert causes(result, 2)[-2:] == ["bolt", "wiped"]


def test_a_win_or_a_last_contract_made_is_not_wiped():
    won = score(WIPE, (0, 790, 0), (10, 110, 0), **LAST_GOLDEN)
    assert (won.winner, totals(won)) == (1, (-240, 1010, 0))
    assert totals(score(WIPE, (0, 50, 0), (120, 0, 0), **LAST_GOLDEN)) == (240, 50, 0)


@pytest.mark.parametrize(("way", "points"), [("aces_40", 140), ("cards", 20), ("nothing", 0)])
def test_the_sitting_dealer(way, points):
    rules = Rules(players=4, sitter_scores=way)
    held = sum(sitter_points(rules, list(map(Card.parse, ("AS", "KH", "QH")))))
    assert totals(score(rules, (0, 0, 0, 0), (100, 10, 10, held), sitter=3))[3] == points
