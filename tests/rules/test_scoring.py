"""A deal's scores, the end of the game, conceding, bolts and 555."""

import pytest

from tests.rules.helpers import POLISH, RUSSIAN, concede, refused, score, sweep, totals
from tysiac import IllegalMove, Rules, shuffled
from tysiac.scoring import Standing

STANDARD, ZEROS = Rules(), (0, 0, 0)
BOLTS, IN_A_ROW = Rules(bolts="total"), Rules(bolts="in_a_row")
TWO_BOLTS = Standing(300, bolts=2)


@pytest.mark.parametrize(("taken", "scored"), [(116, -120), (120, 120), (220, 120)])
def test_the_bidder_scores_the_contract_unrounded(taken, scored):
    assert totals(score(STANDARD, ZEROS, (taken, 0, 0), contract=120))[0] == scored


@pytest.mark.parametrize(
    ("rounding", "taken", "scored"),
    [(10, 4, 0), (10, 5, 10), (10, 25, 30), (10, 44, 40), (10, 45, 50), (5, 17, 15), (5, 18, 20)],
)
def test_a_defender_is_rounded(rounding, taken, scored):
    assert totals(score(Rules(rounding=rounding), ZEROS, (100, taken, 0)))[1] == scored


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        ({}, 800, 800),
        ({}, 790, 850),
        ({"target": 500}, 390, 450),
        ({"target": 500}, 400, 400),
        ({"target": 500, "last_stretch": 120}, 380, 380),
        ({"target": 1001}, 800, 800),
        ({"last_stretch": 100}, 890, 950),
        ({"last_stretch": 100}, 900, 900),
        ({"last_stretch": 0}, 900, 960),
    ],
)
def test_a_defender_takes_60_near_the_last_stretch(options, before, after):
    assert totals(score(Rules(**options), (0, before, 0), (60, 60, 0)))[1] == after


@pytest.mark.parametrize(("taken", "after"), [(100, 950), (99, 750)])
def test_the_bidder_scores_in_the_last_stretch(taken, after):
    assert totals(score(STANDARD, (850, 0, 0), (taken, 20, 0)))[0] == after


@pytest.mark.parametrize(
    ("target", "before", "points", "winner"),
    [
        (1000, (900, 790, 0), (100, 230, 0), 0),
        (1000, (800, 790, 0), (100, 230, 0), 1),
        (1000, (0, 790, 790), (0, 210, 220), 2),
        (1000, (0, 790, 790), (0, 210, 210), None),
        (1000, (1100, 1010, 0), (90, 30, 0), 1),
        (1001, (900, 0, 0), (100, 20, 0), None),
        (1001, (910, 0, 0), (100, 20, 0), 0),
        (500, (400, 0, 0), (100, 20, 0), 0),
    ],
)
def test_who_wins(target, before, points, winner):
    assert score(Rules(target=target), before, points).winner == winner


def test_nothing_follows_the_end():
    game = sweep(scores=(900, 0, 0))
    assert (game.winner, game.turn, game.legal_moves) == (0, None, ())
    assert refused(game, "pass") == "game_over"
    with pytest.raises(IllegalMove, match="over"):
        game.deal(shuffled(1))


def test_golden_scores_double_after_rounding_but_fines_do_not():
    rules = Rules(players=4, golden_round=True, bolts="total")
    before, points = (0, 0, TWO_BOLTS, 0), (115, 5, 0, 50)
    result = score(rules, before, points, contract=120, golden=True, sitter=3)
    assert totals(result) == (-240, 20, 180, 100)
    assert sweep(Rules(golden_round=True), contract=120).scores == (240, 0, 0)


@pytest.mark.parametrize(
    ("way", "bid", "three", "four"),
    [
        ("rospis", 110, (-110, 60, 60), (-110, 60, 60, 0)),
        ("rospis_half", 110, (-110, 55, 55), (-110, 55, 55, 0)),
        ("rospis_half", 105, (-105, 55, 55), (-105, 55, 55, 0)),
        ("bomba", 110, (0, 60, 60), (0, 40, 40, 40)),
    ],
)
def test_what_conceding_costs(way, bid, three, four):
    bidder = Standing(bombs=int(way == "bomba"))
    assert totals(concede(Rules(concede=way), (bidder, 0, 0), contract=bid)) == three
    rules = Rules(concede=way, players=4)
    assert totals(concede(rules, (bidder, 0, 0, 0), contract=bid, sitter=3)) == four


def test_each_player_has_a_free_bomba_and_the_last_stretch_gains_nothing_from_one():
    before = (Standing(bombs=1), 0, 800)
    assert totals(concede(POLISH, before, bidder=1)) == (0, 0, 800)
    assert totals(concede(POLISH, before, bidder=0)) == (0, 60, 800)


def test_the_third_bolt_costs_120_and_clears_the_count():
    standings, seen = ZEROS, []
    for _ in range(4):
        standings = score(BOLTS, standings, (100, 0, 20)).standings
        seen.append((standings[1].total, standings[1].bolts))
    assert seen == [(0, 1), (0, 2), (-120, 0), (-120, 1)]


def test_who_gets_no_bolt():
    assert sweep(BOLTS, scores=(0, 0, 800)).view(0).bolts == (0, 1, 0)
    assert sweep(Rules(bolts="total", players=4)).view(0).bolts == (0, 1, 1, 0)
    assert sweep().view(0).bolts == ZEROS
    empty_trick = score(BOLTS, ZEROS, (0, 0, 120), tricks=(0, 1, 7))
    assert [standing.bolts for standing in empty_trick.standings] == [0, 0, 0]
    assert [standing.bolts for standing in concede(RUSSIAN, ZEROS).standings] == [0, 0, 0]


@pytest.mark.parametrize(("rules", "left"), [(BOLTS, 2), (IN_A_ROW, 0)])
def test_a_trick_in_any_role_clears_only_bolts_in_a_row(rules, left):
    result = score(rules, (TWO_BOLTS,) * 3, (100, 10, 10))
    assert [standing.bolts for standing in result.standings] == [left] * 3


def test_bolts_in_a_row_outlast_sitting_out_and_a_conceded_deal():
    rules = Rules(bolts="in_a_row", players=4, concede="rospis")
    before = (0, TWO_BOLTS, 0, TWO_BOLTS)
    assert concede(rules, before, sitter=3).standings[1].bolts == 2
    played = score(rules, before, (100, 10, 10, 50), tricks=(6, 1, 1, 0), sitter=3)
    assert played.standings[3].bolts == 2


@pytest.mark.parametrize(
    ("rules", "before", "points", "after"),
    [
        (RUSSIAN, (455, 535, 540), (100, 20, 20), (0, 0, 560)),
        (RUSSIAN, (-455, 0, 0), (80, 20, 20), (0, 20, 20)),
        (RUSSIAN, (0, Standing(675, bolts=2), 0), (100, 0, 20), (100, 0, 20)),
        (Rules(rounding=5), (455, 0, 0), (100, 10, 10), (555, 10, 10)),
        (Rules(reset_555=True, target=500), (455, 0, 0), (100, 10, 10), (555, 10, 10)),
    ],
)
def test_555(rules, before, points, after):
    assert totals(score(rules, before, points)) == after
